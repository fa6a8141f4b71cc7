kind.hidato.name: Hidoku
kind.numbrix.name: Zahlenpfad
kind.hidato.rule: Fülle alle Felder mit den Zahlen 1 bis {last}. Jede Zahl berührt die nächste an einer Seite oder Ecke.
kind.numbrix.rule: Fülle alle Felder mit den Zahlen 1 bis {last}. Jede Zahl grenzt mit einer Seite an die nächste.
how-to.hidato: Schreibe in jedes leere Feld eine Zahl, sodass eine lückenlose Kette von der 1 bis zur höchsten Zahl entsteht. Jede Zahl berührt die nächste an einer Seite oder an einer Ecke.
how-to.numbrix: Schreibe in jedes leere Feld eine Zahl, sodass eine lückenlose Kette von der 1 bis zur höchsten Zahl entsteht. Jede Zahl grenzt mit einer Seite an die nächste.
rules.hidato: Ergänze die Zahlen so, dass jede die nächste an einer Seite oder Ecke berührt.
rules.numbrix: Ergänze die Zahlen so, dass jede mit einer Seite an die nächste grenzt.
rule.given-link.name: Vorgegebene Verbindung
rule.given-link.why: Die markierte Verbindung liegt zwischen zwei aufeinanderfolgenden Zahlen, also gehört die {number} an ihr anderes Ende.
rule.gap-of-one.name: Einerlücke
rule.gap-of-one.why: Nur ein leeres Feld berührt sowohl die Zahl vor der {number} als auch die Zahl danach.
rule.last-free-cell.name: Letztes freies Feld
rule.last-free-cell.why: Die schattierte Zahl hat nur noch ein leeres Nachbarfeld, also gehört die {number} dorthin.
rule.taut-run.name: Straffe Folge
rule.taut-run.why: Die schattierten Zahlen liegen so weit auseinander, dass kein Schritt übrig ist. So bleibt nur ein Feld für die {number}.
rule.one-cell.name: Ein Feld für eine Zahl
rule.one-cell.why: Zähle die Schritte von den schattierten Zahlen aus. Nur ein leeres Feld liegt nah genug für die {number}.
rule.cornered-cell.name: Eingeengtes Feld
rule.cornered-cell.why: Dieses Feld hat nur zwei Zugänge. Der Weg nimmt also beide, und die {number} gehört hierher.
rule.detour.name: Umweg
rule.detour.why: Der Weg muss um die gefüllten Felder herum. Dann liegt nur ein Feld im richtigen Abstand für die {number}.
rule.one-number.name: Eine Zahl für ein Feld
rule.one-number.why: Das schattierte Feld muss gefüllt werden, und von allen fehlenden Zahlen erreicht es nur die {number}.
rule.both-sides.name: Hinein und hinaus
rule.both-sides.why: Der Weg kann ein Feld nicht dort verlassen, wo er hereinkam. Prüfe das in den schattierten Feldern, dann muss die {number} hierher.
rule.corridor.name: Korridor
rule.corridor.why: Ein Feld mit nur zwei nutzbaren Nachbarn ist mit beiden verbunden. Verfolge das durch die schattierten Felder, dann muss die {number} hierher.
rule.number-pair.name: Zwei Zahlen, zwei Felder
rule.number-pair.why: Zwei fehlende Zahlen brauchen dieselben zwei der schattierten Felder. Keine andere Zahl passt dort, also muss die {number} hierher.
rule.number-what-if.name: Was wäre, wenn?
rule.number-what-if.why: Für die {number} gibt es zwei Felder. Probiere das gestrichelte, und du bleibst in den schattierten Feldern stecken.
rule.number-long-what-if.name: Ein längerer Versuch
rule.number-long-what-if.why: Setze die {number} probeweise dorthin, wo sie gestrichelt ist, und mache in den schattierten Feldern weiter. Du bleibst stecken, also gehört sie in das übrige Feld.
labels.hidato: Fülle alle leeren Felder so, dass jedes das nächste an einer Seite oder Ecke berührt.
labels.numbrix: Fülle alle leeren Felder so, dass jedes mit einer Seite an das nächste grenzt.
labels.count: "Zähle in Schritten von {step}: {labels}"
labels.count-back: "Zähle rückwärts in Schritten von {step}: {labels}"
labels.alphabet: "Folge dem Alphabet: {labels}"
labels.list: "Folge dieser Reihenfolge: {labels}."
because.linked: "{a} ist mit {x} verbunden."
because.between: Nur {a} berührt sowohl {y} als auch {z}.
because.last-neighbour: "{a} ist das letzte freie Feld neben {x}."
because.taut: Von {y} bis {z} sind es {n} Schritte, und keiner ist übrig.
because.beside: "{x} muss {y} berühren und darf höchstens {n} Schritte von {z} entfernt sein."
because.reach: "{x} darf höchstens {n} Schritte von {y} und {m} von {z} entfernt sein."
because.reach-one: Nur ein freies Feld liegt nahe genug bei {y}.
because.cornered: Die einzigen Zugänge zu {a} sind {b}, und in einem steht {x}.
because.way: Jeder Weg von {y} nach {z} in {n} Schritten über freie Felder hat {x} im selben Feld.
because.way-one: Jeder Weg von {y} aus über freie Felder hat {x} im selben Feld.
because.only-cell: "{x} passt nur in ein Feld."
because.only-number: "{a} muss gefüllt werden, und nur {x} kommt dorthin."
because.options: Für {x} kommen nur {a} infrage.
because.both-sides: Mit {x} in {a} bräuchten {y} und {z} beide {b}.
because.no-return: Der Weg kann nicht von {b} nach {a} und gleich zurück führen.
because.corridor: "{a} lässt sich nur mit {b} verbinden."
because.pair: "{x} und {y} brauchen zusammen {a}; dort passt nichts anderes."
because.last-cell: Für {x} bleibt ein Feld.
because.last-number: Nun kommt nur {x} nach {a}.
because.no-cell: Dann bleibt für {x} zwischen {y} und {z} kein Feld.
because.no-way: Dann führt kein Weg in {n} Schritten von {x} zu {y}.
because.run-stuck: Dann lässt sich der Weg durch {x} in {a} nicht vollenden.
because.no-number: Dann kommt nichts mehr nach {a}.
labels.letters: abcdefghijklmnopqrstuvwxyz
