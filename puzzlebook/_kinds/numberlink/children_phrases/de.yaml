children.kind.numberlink.rule: &children-numberlink-rule Verbinde die gleichen Zahlen. Benutze jedes Kästchen. Die Linien kreuzen sich nicht.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: Verbinde die gleichen Zahlen. Die Linien kreuzen sich nicht.
children.rules.no-fill: Verbinde die gleichen Zahlen. Die Linien kreuzen sich nicht. Kästchen dürfen leer bleiben.
children.kind.numberlink.brief: Verbinde die gleichen Zahlen. Benutze jedes Kästchen.
children.rules.brief-no-fill: Verbinde die gleichen Zahlen.
pictured.kind.numberlink.rule: &pictured-numberlink-rule Verbinde die gleichen Bilder. Benutze jedes Kästchen. Die Linien kreuzen sich nicht.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: Verbinde die gleichen Bilder. Die Linien kreuzen sich nicht.
pictured.rules.no-fill: Verbinde die gleichen Bilder. Die Linien kreuzen sich nicht. Kästchen dürfen leer bleiben.
pictured.kind.numberlink.brief: Verbinde die gleichen Bilder. Benutze jedes Kästchen.
pictured.rules.brief-no-fill: Verbinde die gleichen Bilder.
children.puzzle.no-fill: Kästchen dürfen leer bleiben.
children.how-to.no-fill: Benutze jedes Kästchen, außer beim Rätsel steht, dass welche leer bleiben dürfen.
children.how-to.taut: Eine Linie läuft nie direkt neben sich selbst.
pictured.web.stop.pair: Dieses Bild gehört zu einem anderen Paar.
pictured.rule.corner-diagonal.why: Da keine Linie an sich selbst entlangläuft, enthält das Feld in einer Kurve ein Bild oder dieselbe Kurve. Eine Linie biegt also nur ab, wo die Diagonale nach innen ein Bild erreicht.
pictured.because.nested-bends: In diesen Rätseln läuft keine Linie an sich selbst entlang, also liegt in jeder Kurve die gleiche Kurve oder ein Bild.
pictured.because.blocked-number: Eine Kurve in {a}, die sich nach {b} öffnet, legte sich um das Bild dort und schlösse dessen Linie ein.
