web.no_script: Diese Rätsel brauchen JavaScript.
web.contents: Inhalt
web.puzzle: Rätsel {number}
web.tally: "{done} von {total} gelöst"
web.state.done: gelöst
web.state.begun: begonnen
web.next: Nächstes Rätsel
web.finished: Alle Rätsel sind gelöst.
web.lost: Dieses Rätsel steht nicht in diesem Buch. Hier sind alle anderen.
web.daily: Tagesrätsel
web.soon: Beginnt am {date}
web.streak: "Tage in Folge: {count}"
web.weekly: Rätsel der Woche
web.weeks: "Wochen in Folge: {count}"
web.share: Teilen
web.copy: Kopieren
web.copied: Kopiert.
web.close: Schließen
web.undo: Zurück
web.redo: Vor
web.restart: Neustart
web.hint: Tipp
web.erase: Löschen
web.again: Noch einmal
web.time: Zeit
web.solved: Gelöst in {time}
web.hints: "Tipps: {count}"
web.count.up: Ziehen zählt aufwärts.
web.count.down: Ziehen zählt abwärts.
web.stop.wall: Eine Wand ist im Weg.
web.stop.order: Diese Zahl ist nicht die nächste.
web.stop.crossing: Dort war die Linie schon.
web.stop.ended: Die Linie ist an ihrem Ende.
web.stop.start: Auf einem Feld mit einer Zahl beginnen.
web.lack.cells: Fast! Einige Felder sind noch leer.
web.lack.links: Fast! Die Linie muss durch jede Raute gehen.
web.hint.unsure: Deine kann eine von mehreren Lösungen sein. Drücke noch einmal Tipp, um der des Buchs zu folgen.
web.help: So geht’s
web.help.lines: Zum Zeichnen von einer beliebigen Stelle aus ziehen. Stücke verbinden sich, wo sie sich treffen. Zurückziehen macht rückgängig; wer entlang einer Linie beginnt, radiert sie aus.
web.keys: Tastatur
web.keys.move: Die Pfeiltasten bewegen. Die Leertaste senkt und hebt den Stift.
web.keys.slant: Pos1, Bild auf, Ende und Bild ab, oder Q, E, Y und C, bewegen schräg.
web.keys.back: Die Rücktaste geht einen Schritt zurück.
web.keys.numbers: Ziffern schreiben, die Rücktaste löscht, + und − wählen die Zählrichtung.
web.keys.commands: Strg+Z nimmt zurück, Strg+Y stellt wieder her, H gibt einen Tipp.
web.board: Spielfeld mit {rows} Zeilen und {columns} Spalten
web.cell.place: Zeile {row}, Spalte {column}
web.cell.given: "vorgegeben: {number}"
web.cell.empty: leer
web.cell.line: auf der Linie von {number}
web.cell.wall: Wand zu {place}
web.cell.link: Raute zu {place}
web.cell.drawing: Stift aufgesetzt
web.example: Ein gelöstes Beispiel
web.best: Bestzeit {time}
web.selected: Der Text ist zum Kopieren markiert.
web.left_over: 'Am {date} begonnen und noch offen:'
web.kind: Rätselart
web.level: Stufe
web.practice: Üben
web.practice.deal: Eins ziehen
web.practice.left: 'Ungelöst: {count}'
web.hint.again: Noch ein Tipp trägt den Zug ein.
web.hint.more: Noch ein Tipp nennt den Grund.
web.hint.taken: Der Schritt ist jetzt eingetragen.
web.watch: Zusehen
web.watch.play: Abspielen
web.watch.pause: Pause
web.watch.back: Voriger Schritt
web.watch.on: Nächster Schritt
web.watch.step: Schritt
web.watch.share: Die Regeln dieser Stufe entscheiden {percent} % des Bretts.
web.watch.stuck: Weiter reichen diese Regeln nicht.
web.watch.choice: Ab hier kann es mehr als eine Lösung geben.
web.watch.done: Das ganze Brett ist entschieden.
web.message: 'Versteckte Botschaft: {letters}'
web.keys.labels: Tippe einen Eintrag, oder so viel davon, dass er eindeutig ist.
web.keys.letters: Hier schreiben Buchstaben nur. ? gibt einen Tipp.
web.cell.letter: Buchstabe {letter}
web.cell.joined: Linie nach {place}
web.lack.one-loop: Fast! Es darf nur einen Rundweg und keine weitere Linie geben.
web.stop.branch: Linien verzweigen und kreuzen sich nie. Zum Radieren an der Linie entlangziehen.
web.help.cross: 'Wo keine Linie verläuft: auf die Kante zwischen zwei Feldern tippen, oder mit „Kreuz“ oder der rechten Maustaste ziehen.'
web.help.sides: Zwischen zwei Punkte tippen ergibt eine Linie, noch einmal ein Kreuz. Auch Ziehen mit „Kreuz“ oder der rechten Maustaste setzt Kreuze.
web.cross: Kreuz
web.crossing: Ziehen setzt jetzt Kreuze, wo keine Linie verläuft.
web.keys.cross: Umschalt mit einer Richtung setzt dort ein Kreuz oder entfernt es.
web.cell.crossed: Kreuz in Richtung {place}
web.lack.stray: Fast! Ein Linienstück ist übrig.
web.practice.done: 'Das war das letzte: {kind}, {level}.'
web.stop.given: Dieses Feld ist vorgegeben und lässt sich nicht ändern.
web.stop.unknown: '{keys} kommt in diesem Rätsel nicht vor.'
web.hint.look: Ein Blick auf die markierte Stelle hilft.
web.hint.ways: Wie viele Wege bleiben an der markierten Stelle?
web.hint.one-way: Von hier führt nur ein Weg weiter.
web.hint.two-ways: Hier muss eine Linie hindurch, und es bleiben nur zwei Wege.
web.hint.granted: Eine Linie an einem grauen Kreuz verletzte eine Regel.
web.hint.touches: '{x} muss an {y} grenzen, und das tut nur ein leeres Feld.'
web.hint.reach: Die Schritte von {y} durch leere Felder lassen für {x} nur ein Feld übrig.
web.hint.which: Was kann das markierte Feld noch erreichen?
web.hint.only: Es muss gefüllt werden, und nur eine fehlende Zahl erreicht es.
web.hint.forced: Das erzwingt die nummerierten Schritte.
web.hint.broken: Mit dem schon Eingetragenen verletzt das an der roten Stelle eine Regel.
web.hint.mistake: Das rot Markierte ist ein Fehler.
web.hint.rub: Noch ein Tipp entfernt alles Falsche.
web.hint.mended: Alles, was noch dasteht, stimmt.
web.hint.followed: Was noch dasteht, passt zur Lösung des Buches.
web.hint.extended: So geht es weiter.
