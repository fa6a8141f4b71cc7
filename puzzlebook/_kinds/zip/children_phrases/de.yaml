rules.first-picture: Beginne beim Bild {start}.
rules.pictured-line: Male eine Linie durch alle Kästchen bis zum anderen Bild. Folge den Zahlen der Reihe nach.
children.kind.gated.rule: &children-gated-rule Male eine Linie von {start} nach {end}. Geh einmal durch jedes Kästchen. Folge den Zahlen der Reihe nach.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule Male eine Linie von der 1 bis zur größten Zahl. Geh einmal durch jedes Kästchen. Folge den Zahlen der Reihe nach.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
