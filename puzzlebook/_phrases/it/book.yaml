contents.title: Indice
contents.range: Schemi da {first} a {last}
how-to.title: Come si gioca
how-to.hex: '{kind} su esagoni'
how-to.several: Alcuni schemi hanno più di una soluzione, e sono tutte valide.
rules.walls: Non attraversare i muri spessi.
rules.links: Le caselle unite da un rombo sono consecutive.
solutions.title: Soluzioni
solutions.one-of: una di {count}
solutions.one-of-at-least: una di almeno {count}
hints.title: Aiuti
hints.for: Aiuti per il n. {number}
lessons.title: Come si risolve
button.hint: Aiuto
button.solution: Soluzione
button.puzzle: Schema {number}
button.back: ← {number}
reference.hint: Aiuti a pp. {page}
reference.solution: Soluzione a p. {page}
sheet.name: Nome
sheet.date: Data
sheet.variant: Serie {number}
sheet.key: Soluzioni
copyright.notice: © {holder}. Tutti i diritti riservati.
copyright.isbn: ISBN {isbn}
opener.chapter: Capitolo {number}
button.rules: Regole
button.next: Successivo
button.next-hint: Altro aiuto
reference.rules: Regole a p. {page}
solutions.for: Soluzione {number}
puzzle.by: Di {name}
puzzle.several: Più di una soluzione
rules.message: Poi scrivi il contenuto dei piccoli riquadri nell’ordine del percorso. Non sono indizi.
sheet.example: Esempio
how-to.message: "Se uno schema contiene piccoli riquadri, non sono indizi: nell’ordine del percorso formano un messaggio."
