kind.slitherlink.brief: Ein Rundweg. Jede Zahl zählt seine Seiten um sie herum.
walk.slitherlink.last: Das Zählen an Zahlen und Punkten schließt den Rundweg.
look.three-beside-zero: Die 3 neben der 0, in {p}.
look.three-diagonal-zero: Die 3 in {p} und die nahe 0.
look.fence-goes-on: Folge der Linie bei {a}.
look.fence-enough: Zähle an der {x} in {p}.
look.fence-needed: Was bleibt der {x} in {p}?
look.threes-beside: Die Dreien in {p} und {q}.
look.corner-three: Die 3 in {p} steckt in der Ecke.
look.corner-one: Die 1 in {p} steckt in der Ecke.
look.threes-diagonal: Die Diagonale von {p} bis {q}.
look.fence-early-loop: Schließt er bei {a} zu früh?
look.into-three: Eine Linie trifft die 3 in {p}.
look.into-one: Eine Linie trifft die 1 in {p}.
look.fence-way-out: Wie verlässt die Linie {p}?
look.corner-two: Die 2 in {p} steckt in der Ecke.
look.into-two: Eine Linie trifft die 2 in {p}.
look.fence-zero: Beginne bei der 0 in {p}.
look.fence-inside: Liegt {p} innen oder außen?
look.fence-outside: Liegt {p} innen oder außen?
look.fence-unlike: '{p} und {q}: innen oder außen?'
look.fence-alike: '{p} und {q}: innen oder außen?'
look.fence-too-small: Kein kleiner Rundweg bei {a}.
look.fence-branches: Keine Abzweigung bei {a}.
look.fence-stuck: Keine Sackgasse bei {a}.
look.fence-broken: Was verdirbt die {x} in {p}?
walk.corner-three: Erreicht keine andere Linie ihre Ecke, nimmt eine 3 dort beide Seiten.
walk.corner-one: Erreicht keine andere Linie ihre Ecke, nimmt eine 1 dort keine Seite.
walk.fence-enough: Eine erfüllte Zahl nimmt keine Linie mehr.
walk.fence-goes-on: Eine Linie mit nur einem Weg nimmt diesen.
walk.fence-zero: Eine 0 hat keine Linie.
hint.try-sides: 'Probiere die Seiten von {a}.'
hint.try-sides-watch: 'Probiere die Seiten von {a}; achte auf {b}.'
