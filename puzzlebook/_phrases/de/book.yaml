contents.title: Inhalt
contents.range: Rätsel {first} bis {last}
how-to.title: So geht’s
how-to.hex: '{kind} auf Sechsecken'
how-to.several: Manche Rätsel haben mehrere Lösungen, und jede davon ist richtig.
rules.walls: Überquere keine dicke Wand.
rules.links: Felder mit einer Raute dazwischen folgen aufeinander.
solutions.title: Lösungen
solutions.one-of: eine von {count}
solutions.one-of-at-least: eine von mindestens {count}
hints.title: Tipps
hints.for: Tipps zu {number}
lessons.title: So wird gelöst
button.hint: Tipp
button.solution: Lösung
button.puzzle: Rätsel {number}
button.back: ← {number}
reference.hint: Tipps S. {page}
reference.solution: Lösung S. {page}
sheet.name: Name
sheet.date: Datum
sheet.variant: Satz {number}
sheet.key: Lösungsblatt
copyright.notice: © {holder}. Alle Rechte vorbehalten.
copyright.isbn: ISBN {isbn}
opener.chapter: Kapitel {number}
button.rules: Regeln
button.next: Nächstes Rätsel
button.next-hint: Nächster Tipp
reference.rules: Regeln S. {page}
solutions.for: Lösung {number}
puzzle.by: Von {name}
puzzle.several: Mehr als eine Lösung
rules.message: Schreibe dann die Zeichen aus den kleinen Kästchen in der Reihenfolge des Weges auf. Sie sind keine Vorgaben.
sheet.example: So geht es
how-to.message: "Zeichen in kleinen Kästchen sind keine Vorgaben: Sie ergeben in der Reihenfolge des Weges eine Botschaft."
