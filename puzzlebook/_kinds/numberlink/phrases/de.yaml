kind.numberlink.name: Arukone
kind.numberlink.rule: Verbinde je zwei gleiche Zahlen mit einer Linie. Linien kreuzen und verzweigen sich nie, und jedes Feld wird benutzt.
how-to.numberlink: Verbinde je zwei gleiche Zahlen mit einer Linie. Die Linien führen über Felder mit gemeinsamer Seite; sie kreuzen und verzweigen sich nie. Am Ende ist jedes Feld belegt.
how-to.pairs: Verbinde je zwei gleiche Zahlen mit einer Linie. Die Linien führen über Felder mit gemeinsamer Seite; sie kreuzen und verzweigen sich nie.
how-to.no-fill: Jedes Feld wird belegt, außer wenn beim Rätsel steht, dass Felder leer bleiben dürfen.
puzzle.no-fill: Felder dürfen leer bleiben.
rules.no-fill: Verbinde je zwei gleiche Zahlen mit einer Linie. Linien kreuzen und verzweigen sich nie, und Felder dürfen leer bleiben.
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
rule.no-u-turn.why: In diesen Rätseln läuft keine Linie an sich selbst entlang. Streiche jeden Schritt, der dazu führen würde.
rule.corner-diagonal.name: Eckdiagonale
rule.corner-diagonal.why: Da keine Linie an sich selbst entlangläuft, enthält das Feld in einer Kurve eine Zahl oder dieselbe Kurve. Eine Linie biegt also nur ab, wo die Diagonale nach innen eine Zahl erreicht.
rule.short-test.name: Kurze Probe
rule.short-test.why: Nimm an, ein Schritt wird gemacht oder ausgelassen. Sitzt nach wenigen erzwungenen Schritten ein Feld fest, gilt das Gegenteil.
rule.blocked-diagonal.name: Versperrte Diagonale
rule.blocked-diagonal.why: Da keine Linie an sich selbst entlangläuft, schachteln sich Kurven entlang einer Diagonale. Wo Linien oder Kreuze im Weg sind, kann die Linie nicht so abbiegen.
rule.long-test.name: Gründliche Probe
rule.long-test.why: Nimm an, ein Schritt wird gemacht oder ausgelassen, und verfolge das bis zum Ende. Sitzt ein Feld fest, gilt das Gegenteil.
how-to.taut: "In diesen Rätseln läuft keine Linie an sich selbst entlang: Zwei ihrer Felder mit gemeinsamer Seite sind immer verbunden."
because.other-pair: "{a} gehört zu {x} und {b} zu {y}."
because.same-pair: "{a} und {b} gehören beide zu {x}, und keine Linie läuft an sich selbst entlang."
because.u-turn: Mit {a}–{b} läge {a} auf derselben Linie wie {c} daneben, und keine Linie läuft an sich selbst entlang.
because.diagonal: Eine Kurve in {a}, die sich nach {b} öffnet, wiederholte sich bis {b}, wo der Rand ihr keinen Platz lässt.
because.blocked-diagonal: Eine Kurve in {a}, die sich nach {b} öffnet, wiederholte sich bis {b}, wo Linien und Kreuze sie nicht zulassen.
because.sharp-bend: Eine spitze Kurve in {a} ließe die Linie an sich selbst entlanglaufen, was sie in diesen Rätseln nie tut.
because.pairs-meet: Dann treffen sich die Linien von {x} und {y} in {a}.
because.alongside: Dann läuft eine Linie zwischen {a} und {b} an sich selbst entlang.
because.bad-bend: Dann muss die Linie in {a} abbiegen, doch die Kurven, die darin lägen, passen bei {b} nicht.
because.doubles-back: Dann muss die Linie in {a} an sich selbst entlanglaufen.
because.nested-bends: In diesen Rätseln läuft keine Linie an sich selbst entlang, also liegt in jeder Kurve die gleiche Kurve oder eine Zahl.
because.blocked-number: Eine Kurve in {a}, die sich nach {b} öffnet, legte sich um die Zahl dort und schlösse deren Linie ein.
