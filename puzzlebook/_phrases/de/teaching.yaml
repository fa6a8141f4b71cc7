hint.place: Sieh dir {a} genau an.
hint.number: Wohin kann {x}?
hint.try: Probiere jeden Weg bei {a}.
hint.try-first: Probiere {a}.
hint.try-watch: Probiere bei {a}; achte auf {b}.
hint.which-way: Wohin von {a}? Achte auf {b}.
hint.try-number: Probiere jeden Platz für {x}.
hint.try-number-watch: Probiere {x} aus; achte auf {a}.
hint.goes-in: '{x} kommt in {a}.'
hint.holds: In {a} muss {x} stehen.
hint.not-in: In {a} steht nicht {x}.
hint.join: Verbinde {a} mit {b}.
hint.instead: Von {a} nach {b}, nicht {c}.
hint.turn: Knick in {b}, von {a} nach {c}.
hint.straight: Geradeaus von {a} nach {c}.
hint.draw: Zeichne {links}.
hint.cross: Streiche {links}.
hints.first: Wo es weitergeht
hints.hardest: Ein Schritt
hints.look-intro: Wenn die einfachen Züge ausgehen. Reicht das nicht, verrät „{title}“ den Zug.
hints.step-intro: Ein sicherer Zug für jedes Rätsel. Trage ihn ein und mach dort weiter.
hints.cells: C4 ist das Feld in Spalte C, Zeile 4.
lessons.small: Hier ein kleines, Schritt für Schritt gelöst.
lessons.harder: Wenn das nicht reicht
hints.key: 'Gestricheltes wird nur probiert: Es beginnt bei ? und scheitert bei !'
look.two-exits: Zähle die Ausgänge von {a}.
look.one-exit: Wie geht es von {a} weiter?
look.loop: Droht bei {a} eine Schleife?
look.dead-end: Lass {a} einen Ausgang.
look.no-way-on: Sperre die Linie in {a} nicht ein.
look.branch: Vorsicht, Gabelung bei {a}.
look.closed: Vorsicht, Schleife bei {a}.
walk.corner: Eine Ecke hat nur zwei Ausgänge, also nimmt die Linie beide.
walk.two-exits: Einem schattierten Feld bleiben nur zwei Wege, also nimmt die Linie beide.
walk.one-exit: Von einem schattierten Feld führt nur ein Weg weiter.
walk.not.loop: '{a}–{b} schlösse eine Schleife, also nimmt die Linie den anderen Weg.'
walk.likewise: Ebenso {x}.
walk.last: Der Rest folgt genauso.
