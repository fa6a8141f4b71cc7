kind.gated.name: Tore
kind.zip.name: Linie
kind.gated.rule: Zeichne eine Linie von {start} nach {end}, die jedes Feld einmal besucht. Passiere die Zahlen der Reihe nach.
kind.zip.rule: Zeichne eine Linie von 1 bis {last}, die jedes Feld einmal besucht. Passiere die Zahlen der Reihe nach.
mark.start: S
mark.end: Z
how-to.gated: Zeichne eine Linie von {start} nach {end}, die jedes Feld genau einmal besucht. Gehe immer zu einem Feld mit gemeinsamer Seite und durchquere die nummerierten Tore der Reihe nach.
how-to.zip: Zeichne eine Linie von der 1 bis zur höchsten Zahl, die jedes Feld genau einmal besucht. Gehe immer zu einem Feld mit gemeinsamer Seite und passiere die Zahlen der Reihe nach.
rules.zip: Zeichne eine Linie von der 1 bis zur höchsten Zahl, die jedes Feld einmal besucht. Passiere die Zahlen der Reihe nach.
rule.full-cell.name: Volles Feld
rule.full-cell.why: Die Linie war schon in diesem Feld, also führt nichts mehr hinein.
rule.two-exits.name: Letzte Ausgänge
rule.two-exits.why: Das schattierte Feld hat gerade genug Ausgänge, also nutzt die Linie sie alle.
rule.no-loop.name: Keine Schleifen
rule.no-loop.why: Die schattierten Felder zu verbinden, würde eine Schleife schließen.
rule.early-finish.name: Nicht zu früh
rule.early-finish.why: Die schattierten Felder zu verbinden, würde die Linie beenden, obwohl Felder übrig sind.
rule.in-order.name: Der Reihe nach
rule.in-order.why: Die schattierten Felder zu verbinden, würde die Reihenfolge der Zahlen verletzen.
rule.dead-end.name: Keine Sackgassen
rule.dead-end.why: Der markierte Schritt würde das schattierte Feld zur Sackgasse machen.
rule.needed-exit.name: Nötiger Ausgang
rule.needed-exit.why: Ohne diesen Schritt müssen die Felder an seinen Enden alle anderen Ausgänge nutzen, und dann sitzt ein Feld fest.
rule.last-door.name: Letzte Tür
rule.last-door.why: Lose Enden bilden Paare. Der schattierte Raum nutzt seine letzte Tür nur, wenn ein Ende übrig bleibt.
rule.no-split.name: Nichts abtrennen
rule.no-split.why: Ohne den fetten Schritt könnte die Linie nicht die schattierten Felder und auch den Rest erreichen.
rule.walled-off.name: Abgeschnitten
rule.walled-off.why: Wer den schattierten Raum hier betritt, erreicht weder die nächste noch die vorige Zahl.
rule.short-trial.name: Kurze Probe
rule.short-trial.why: Nimm an, ein Schritt wird gemacht oder ausgelassen. Sitzt nach wenigen erzwungenen Schritten ein Feld fest, gilt das Gegenteil.
rule.colour-count.name: Schachbrettprobe
rule.colour-count.why: Die Linie wechselt zwischen dunkel und hell. Zähle die Enden jeder Farbe in den schattierten Feldern; nur so geht es auf.
rule.long-trial.name: Lange Probe
rule.long-trial.why: Nimm an, ein Schritt wird gemacht oder ausgelassen, und verfolge das bis zum Ende. Sitzt ein Feld fest, gilt das Gegenteil.
because.order: "{a} und {b} zu verbinden, führte von {x} direkt zu {y}."
because.too-soon: "{a} und {b} zu verbinden, würde die Linie beenden, obwohl Felder übrig sind."
because.out-of-order: Dann führt die Linie von {x} direkt zu {y}.
because.finished: Dann ist die Linie fertig, obwohl Felder übrig sind.
because.odd-ends: "{a}–{b} ist die letzte Tür des markierten Raums. Lose Enden verbinden sich paarweise, und der Raum hat {n}: Eines muss hinaus."
because.even-ends: "{a}–{b} ist die letzte Tür des markierten Raums. Lose Enden verbinden sich paarweise, und der Raum hat {n}: Keines kann hinaus."
because.one-door: Nur {a}–{b} verbindet die markierten Felder mit dem Rest.
because.two-doors: Nur {a}–{b} und {c}–{d} verbinden die markierten Felder mit dem Rest, und die Linie muss hinein und wieder hinaus.
because.walled-off: Die Linie in {a} kommt von {x} und muss {y} erreichen. Über {b} und den markierten Raum geht das nicht.
because.walled-off-both: Die Linie in {a} kommt von {x} und muss {y} oder {z} erreichen. Über {b} und den markierten Raum geht beides nicht.
