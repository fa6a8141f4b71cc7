contents.title: Índice
contents.range: Pasatiempos {first} a {last}
how-to.title: Cómo se juega
how-to.hex: '{kind} con hexágonos'
how-to.several: Algunos pasatiempos tienen más de una solución, y cualquiera es correcta.
rules.walls: No cruces ningún muro grueso.
rules.links: Las casillas unidas por un rombo son consecutivas.
solutions.title: Soluciones
solutions.one-of: una de {count}
solutions.one-of-at-least: una de al menos {count}
hints.title: Pistas
hints.for: Pistas del {number}
lessons.title: Cómo resolverlos
button.hint: Pista
button.solution: Solución
button.puzzle: N.º {number}
button.back: ← {number}
reference.hint: 'Pistas: págs. {page}'
reference.solution: 'Solución: pág. {page}'
sheet.name: Nombre
sheet.date: Fecha
sheet.variant: Modelo {number}
sheet.key: Solucionario
copyright.notice: © {holder}. Todos los derechos reservados.
copyright.isbn: ISBN {isbn}
opener.chapter: Capítulo {number}
button.rules: Reglas
button.next: Siguiente
button.next-hint: Otra pista
reference.rules: 'Reglas: pág. {page}'
solutions.for: Solución {number}
puzzle.by: De {name}
puzzle.several: Más de una solución
rules.message: Después escribe lo que hay en los recuadros pequeños, en el orden del recorrido. No son pistas.
sheet.example: Ejemplo
how-to.message: "Si un tablero tiene recuadros pequeños, no son pistas: forman un mensaje en el orden del recorrido."
