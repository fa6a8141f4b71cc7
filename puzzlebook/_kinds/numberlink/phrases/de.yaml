kind.numberlink.name: Arukone
kind.numberlink.rule: Verbinde jedes Paar. Linien kreuzen sich nie, und jedes Feld wird benutzt.
how-to.numberlink: Verbinde je zwei gleiche Zahlen mit einer Linie. Die Linien führen über Felder mit gemeinsamer Seite; sie kreuzen und verzweigen sich nie. Am Ende ist jedes Feld belegt.
how-to.no-fill: Wo es beim Rätsel steht, dürfen Felder leer bleiben.
rules.no-fill: Verbinde die Paare. Die Linien kreuzen sich nie, und Felder dürfen leer bleiben.
rule.no-branch.name: Keine Abzweigung
rule.no-branch.why: Das schattierte Feld ist voll, also führt nichts mehr hinein.
rule.wrong-join.name: Keine falsche Verbindung
rule.wrong-join.why: Die schattierten Felder gehören zu verschiedenen Paaren und werden nicht verbunden.
rule.forced-exit.name: Erzwungener Ausgang
rule.forced-exit.why: Das schattierte Feld hat gerade genug Ausgänge, also nutzt seine Linie sie alle.
rule.no-ring.name: Keine Ringe
rule.no-ring.why: Die schattierten Felder zu verbinden, würde einen Ring schließen.
rule.ends-meet.name: Enden treffen sich
rule.ends-meet.why: In den schattierten Feldern liegen die beiden Hälften einer Linie nebeneinander, also werden sie verbunden.
rule.no-u-turn.name: Keine Kehrtwende
rule.no-u-turn.why: Mit dem markierten Schritt liefe eine Linie in den schattierten Feldern an sich selbst entlang.
rule.corner-diagonal.name: Eckdiagonale
rule.corner-diagonal.why: Knicke setzen sich diagonal bis zu einer Zahl fort. Die schattierte Diagonale führt zu keiner, also kann die Linie so nicht abbiegen.
rule.short-test.name: Kurze Probe
rule.short-test.why: Probiere das Gegenteil dieser Markierung. Nach höchstens drei Runden erzwungener Schritte steckt ein schattiertes Feld fest.
rule.blocked-diagonal.name: Versperrte Diagonale
rule.blocked-diagonal.why: Knicke setzen sich diagonal bis zu einer Zahl fort. Die schattierte Diagonale ist vorher versperrt, also kann die Linie so nicht abbiegen.
rule.long-test.name: Gründliche Probe
rule.long-test.why: Probiere das Gegenteil dieser Markierung und wende alle Regeln an, bis ein schattiertes Feld feststeckt.
