contents.title: Índice
contents.range: Pasatiempos {first} a {last}
how-to.title: Cómo se juega
how-to.hex: '{kind} con hexágonos'
how-to.gated: Traza una sola línea de {start} a {end} que pase una sola vez por cada casilla. Avanza siempre a una casilla con un lado en común y cruza las puertas numeradas en orden.
how-to.zip: Traza una sola línea del 1 al número más alto que pase una sola vez por cada casilla. Avanza siempre a una casilla con un lado en común y pasa por los números en orden.
how-to.hidato: Escribe un número en cada casilla vacía para formar una cadena continua del 1 al más alto. Cada número toca al siguiente por un lado o por una esquina.
how-to.numbrix: Escribe un número en cada casilla vacía para formar una cadena continua del 1 al más alto. Cada número comparte un lado con el siguiente.
how-to.numberlink: Une cada pareja de números iguales con una línea. Las líneas avanzan entre casillas con un lado en común y nunca se cruzan ni se ramifican. Al terminar, todas las casillas están ocupadas.
how-to.no-fill: Donde se indique, pueden quedar casillas vacías.
how-to.several: Algunos pasatiempos tienen más de una solución, y cualquiera es correcta.
rules.zip: Una sola línea por todas las casillas, del 1 al número más alto, en orden.
rules.hidato: Completa los números de modo que cada uno toque al siguiente por un lado o una esquina.
rules.numbrix: Completa los números de modo que cada uno comparta un lado con el siguiente.
rules.no-fill: Une cada pareja. Las líneas no se cruzan y pueden quedar casillas vacías.
rules.walls: No cruces ningún muro grueso.
rules.links: Las casillas unidas por un rombo son consecutivas.
solutions.title: Soluciones
solutions.one-of: una de {count}
solutions.one-of-at-least: una de al menos {count}
hints.title: Pistas
hints.for: Pistas del {number}
hints.key: Fíjate en las casillas sombreadas. Las marcas grises ya se conocen, las discontinuas se prueban y fallan, y las gruesas se deducen. Una cruz descarta un paso.
hints.first: Para empezar
hints.hardest: El paso clave
hints.where: Filas {rows}, columnas {columns}
lessons.title: Técnicas
button.hint: Pista
button.solution: Solución
button.puzzle: N.º {number}
button.back: ← {number}
reference.hint: 'Pista: pág. {page}'
reference.solution: 'Solución: pág. {page}'
sheet.name: Nombre
sheet.date: Fecha
sheet.variant: Modelo {number}
sheet.key: Solucionario
copyright.notice: © {holder}. Todos los derechos reservados.
copyright.isbn: ISBN {isbn}
