kind.slitherlink.name: Zäune
kind.slitherlink.rule: Verbinde die Punkte zu einem Rundweg. Jede Zahl sagt, wie viele Seiten ihres Feldes er benutzt.
how-to.slitherlink: Verbinde benachbarte Punkte waagerecht oder senkrecht zu einem geschlossenen Rundweg, der sich nie verzweigt oder berührt. Eine Zahl sagt, wie viele der vier Seiten ihres Feldes zum Rundweg gehören. Ein Feld ohne Zahl darf beliebig viele haben. Es hilft, ein kleines Kreuz zu setzen, wo keine Linie sein kann.
rule.fence-closed.name: Rundweg geschlossen
rule.fence-closed.why: Der Rundweg ist geschlossen, also wird keine weitere Seite benutzt.
rule.fence-no-branch.name: Keine Abzweigung
rule.fence-no-branch.why: Ein Punkt mit zwei Linien bekommt keine dritte.
rule.fence-dead-end.name: Keine Sackgasse
rule.fence-dead-end.why: Ein Punkt mit nur einem Zugang bleibt leer.
rule.three-beside-zero.name: 3 neben 0
rule.three-beside-zero.why: Eine 0 hat keine Linie, also nimmt eine 3 daneben ihre drei anderen Seiten.
rule.three-diagonal-zero.name: 3 schräg zur 0
rule.three-diagonal-zero.why: An einer 0 kommt keine Linie vorbei, also nimmt eine 3 schräg daneben beide Seiten am gemeinsamen Punkt.
rule.fence-goes-on.name: Nur ein Weg weiter
rule.fence-goes-on.why: Ein loses Ende mit nur einem freien Weg nimmt diesen.
rule.fence-enough.name: Genug Linien
rule.fence-enough.why: Hat eine Zahl alle ihre Linien, bekommt jede andere Seite ein Kreuz.
rule.fence-needed.name: Alle übrigen Seiten
rule.fence-needed.why: Eine Zahl, der gerade genug Seiten bleiben, nimmt sie alle.
rule.threes-beside.name: 3 neben 3
rule.threes-beside.why: Zwei Dreien nebeneinander haben eine Linie zwischen sich und eine an jedem Ende, wie drei Sprossen einer Leiter.
rule.corner-three.name: 3 in der Ecke
rule.corner-three.why: In einer Ecke nimmt der Weg beide Seiten oder keine. Eine 3 kann nur eine entbehren, also nimmt sie beide.
rule.corner-one.name: 1 in der Ecke
rule.corner-one.why: In einer Ecke nimmt der Weg beide Seiten oder keine. Eine 1 kann nicht beide nehmen, also nimmt sie keine.
rule.threes-diagonal.name: Schräge Dreien
rule.threes-diagonal.why: Zwei Dreien auf einer Diagonale nehmen je ihre beiden abgewandten Seiten, auch mit Zweien dazwischen.
rule.fence-early-loop.name: Nicht zu früh schließen
rule.fence-early-loop.why: Der Rundweg darf nicht geschlossen werden, solange er eine Linie auslässt oder einer Zahl eine fehlt.
rule.into-three.name: Linie trifft 3
rule.into-three.why: Eine Linie, die die Ecke einer 3 erreicht, läuft an ihr weiter, und beide fernen Seiten sind Linien.
rule.into-one.name: Linie trifft 1
rule.into-one.why: Eine Linie, die an einer 1 weiterlaufen muss, ist deren einzige. Die fernen Seiten bekommen Kreuze.
rule.fence-way-out.name: Hinaus an der Ecke
rule.fence-way-out.why: Braucht eine Zahl genau eine der beiden Seiten an einer Ecke, verlässt genau eine Linie diese Ecke.
rule.corner-two.name: 2 in der Ecke
rule.corner-two.why: Eine 2 in der Ecke nimmt beide Seiten dort oder beide anderen. So oder so verlässt eine Linie jede Nachbarecke.
rule.into-two.name: Linie trifft 2
rule.into-two.why: Eine Linie, die die Ecke einer 2 erreicht, kann dort nur eine Seite nehmen. Eine weitere liegt gegenüber.
rule.inside-outside.name: Innen und außen
rule.inside-outside.why: Jede Linie, die du überquerst, führt in den Rundweg oder hinaus. Nur eine Linie trennt innen von außen.
rule.fence-short-what-if.name: Kurzes Ausprobieren
rule.fence-short-what-if.why: Probiere eine Seite aus. Bricht das binnen drei Runden erzwungener Schritte eine Regel, gilt das Gegenteil.
rule.fence-long-what-if.name: Langes Ausprobieren
rule.fence-long-what-if.why: Probiere eine Seite aus und folge den erzwungenen Schritten bis zum Ende. Brechen sie eine Regel, gilt das Gegenteil.
because.three-beside-zero: Die 3 in {p} kann die Seite zur 0 in {q} nicht benutzen.
because.three-diagonal-zero: Die 3 in {p} braucht eine Seite am Punkt, den sie mit der 0 in {q} teilt, und dort kann die Linie nur um die 3 biegen.
because.fence-goes-on: Die Linie bei {a} hat nur einen Weg weiter.
because.fence-enough: Die {x} in {p} hat alle ihre Linien.
because.fence-needed: Die {x} in {p} braucht alle Seiten, die ihr bleiben.
because.threes-beside: Die Dreien in {p} und {q} stehen nebeneinander. Sie bilden Sprossen, und die mittlere läuft nicht gerade weiter.
because.corner-three: An einer Ecke der 3 in {p} sind beide Ausgänge zu, und sie kann dort nicht beide Seiten entbehren.
because.corner-one: An einer Ecke der 1 in {p} sind beide Ausgänge zu, also brächte eine Linie dort eine zweite mit.
because.threes-diagonal: Die Dreien in {p} und {q} liegen auf einer Diagonale, höchstens mit Zweien dazwischen. Jede nimmt ihre abgewandten Seiten.
because.fence-early-loop: Die Linie bei {a} mit ihrem anderen Ende zu verbinden, schlösse den Rundweg, obwohl anderswo noch Linien nötig sind.
because.into-three: Eine Linie erreicht eine Ecke der 3 in {p}. Sie muss an der 3 weiterlaufen, die auch beide fernen Seiten braucht.
because.into-one: Eine Linie erreicht eine Ecke der 1 in {p} und kann nur an ihr weiterlaufen. Damit ist die 1 erfüllt.
because.fence-way-out: Die {x} in {p} braucht genau eine von zwei Seiten, die sich treffen, also verlässt genau eine Linie den Punkt dazwischen.
because.corner-two: Die 2 in {p} steckt in der Ecke und nimmt beide Seiten dort oder beide anderen. So oder so verlässt eine Linie jede Nachbarecke.
because.into-two: Eine Linie erreicht eine Ecke der 2 in {p}. Ihr bleibt dort eine Seite und eine der beiden fernen.
because.fence-zero: Die 0 in {p} hat keine Linie.
because.fence-inside: Der schattierte Weg vom Rand nach {p} kreuzt eine ungerade Zahl von Linien ({n}), also liegt das Feld innen.
because.fence-outside: Der schattierte Weg vom Rand nach {p} kreuzt eine gerade Zahl von Linien ({n}), also liegt das Feld außen.
because.fence-unlike: Von {p} nach {q}, über die schattierten Felder und notfalls außen herum, kreuzt du eine ungerade Zahl von Linien ({n}). Eines liegt innen, das andere außen.
because.fence-alike: Von {p} nach {q}, über die schattierten Felder und notfalls außen herum, kreuzt du eine gerade Zahl von Linien ({n}). Beide liegen auf derselben Seite.
because.fence-too-small: Dann schließt sich der Rundweg bei {a} ohne die anderen Linien.
because.fence-branches: Dann treffen sich bei {a} drei Linien.
because.fence-stuck: Dann kommt die Linie bei {a} nicht weiter.
because.fence-broken: Dann kann die {x} in {p} nicht die richtige Zahl von Linien haben.
