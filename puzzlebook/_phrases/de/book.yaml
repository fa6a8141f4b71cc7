contents.title: Inhalt
contents.range: Rätsel {first} bis {last}
how-to.title: So geht’s
how-to.hex: '{kind} auf Sechsecken'
how-to.gated: Zeichne eine Linie von {start} nach {end}, die jedes Feld genau einmal besucht. Gehe immer zu einem Feld mit gemeinsamer Seite und durchquere die nummerierten Tore der Reihe nach.
how-to.zip: Zeichne eine Linie von der 1 bis zur höchsten Zahl, die jedes Feld genau einmal besucht. Gehe immer zu einem Feld mit gemeinsamer Seite und passiere die Zahlen der Reihe nach.
how-to.hidato: Schreibe in jedes leere Feld eine Zahl, sodass eine lückenlose Kette von der 1 bis zur höchsten Zahl entsteht. Jede Zahl berührt die nächste an einer Seite oder an einer Ecke.
how-to.numbrix: Schreibe in jedes leere Feld eine Zahl, sodass eine lückenlose Kette von der 1 bis zur höchsten Zahl entsteht. Jede Zahl grenzt mit einer Seite an die nächste.
how-to.numberlink: Verbinde je zwei gleiche Zahlen mit einer Linie. Die Linien führen über Felder mit gemeinsamer Seite; sie kreuzen und verzweigen sich nie. Am Ende ist jedes Feld belegt.
how-to.no-fill: Wo es beim Rätsel steht, dürfen Felder leer bleiben.
how-to.several: Manche Rätsel haben mehrere Lösungen, und jede davon ist richtig.
rules.zip: Eine Linie durch alle Felder, der Reihe nach von der 1 bis zur höchsten Zahl.
rules.hidato: Ergänze die Zahlen so, dass jede die nächste an einer Seite oder Ecke berührt.
rules.numbrix: Ergänze die Zahlen so, dass jede mit einer Seite an die nächste grenzt.
rules.no-fill: Verbinde die Paare. Die Linien kreuzen sich nie, und Felder dürfen leer bleiben.
rules.walls: Überquere keine dicke Wand.
rules.links: Felder mit einer Raute dazwischen folgen aufeinander.
solutions.title: Lösungen
solutions.one-of: eine von {count}
solutions.one-of-at-least: eine von mindestens {count}
hints.title: Tipps
hints.for: Tipps zu {number}
hints.key: Achte auf die schattierten Felder. Graues ist schon bekannt, Gestricheltes wird versucht und scheitert, Fettes folgt daraus. Ein Kreuz schließt einen Schritt aus.
hints.first: Zum Einstieg
hints.hardest: Der Schlüsselschritt
hints.where: Zeilen {rows}, Spalten {columns}
lessons.title: Strategien
button.hint: Tipp
button.solution: Lösung
button.puzzle: Rätsel {number}
button.back: ← {number}
reference.hint: Tipp S. {page}
reference.solution: Lösung S. {page}
sheet.name: Name
sheet.date: Datum
sheet.variant: Satz {number}
sheet.key: Lösungsblatt
copyright.notice: © {holder}. Alle Rechte vorbehalten.
copyright.isbn: ISBN {isbn}
