kind.hidato.brief: Zähle von Feld zu Feld, auch diagonal.
kind.numbrix.brief: Zähle von Feld zu Feld, nur über Seiten.
look.linked: Folge der Raute bei {x}.
look.between: Was berührt {y} und {z}?
look.last-neighbour: Was ist neben {x} noch frei?
look.taut: Zähle die Schritte von {y} bis {z}.
look.beside: Bleib ab {y} in Reichweite von {z}.
look.cornered: Wie geht es durch {a}?
look.way: Suche einen Weg von {y} zu {z}.
look.only-number: Was kann {a} noch erreichen?
look.corridor: Woran kann {a} anschließen?
look.pair: Wohin können {x} und {y}?
look.last-cell: Lass {x} Eingang und Ausgang.
look.last-number: Was passt in {a} und führt weiter?
look.no-way: 'Probiere {number}: Kommt {x} zu {y}?'
look.no-cell: Setze {number}; lass Platz für {x}.
walk.between: Nur {a} berührt {y} und {z}, also steht dort {x}.
walk.last-neighbour: Neben {x} ist nur noch {a} frei, also kommt {number} dorthin.
walk.taut: Von {y} bis {z} ist kein Schritt übrig, also kommt {x} in {a}.
