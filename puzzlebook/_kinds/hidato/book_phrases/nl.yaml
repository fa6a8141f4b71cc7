kind.hidato.brief: Tel van vakje naar vakje, ook schuin.
kind.numbrix.brief: Tel van vakje naar vakje, alleen via zijden.
look.linked: Volg de verbinding vanaf {x}.
look.between: Wat raakt zowel {y} als {z}?
look.last-neighbour: Wat is nog vrij naast {x}?
look.taut: Tel de stappen van {y} tot {z}.
look.beside: Verlaat {y} met {z} in bereik.
look.cornered: Hoe kom je {a} in en uit?
look.way: Zoek een weg van {y} naar {z}.
look.only-number: Wat kan {a} nog bereiken?
look.corridor: Waarop kan {a} aansluiten?
look.pair: Waar kunnen {x} en {y} staan?
look.last-cell: Geef {x} een in- en uitgang.
look.last-number: Wat past in {a} en kan verder?
look.no-way: 'Probeer {number}: haalt {x} nog {y}?'
look.no-cell: Zet {number}; laat plek voor {x}.
walk.between: Alleen {a} raakt {y} en {z}, dus daar staat {x}.
walk.last-neighbour: Naast {x} is alleen {a} nog vrij, dus daar komt {number}.
walk.taut: Van {y} naar {z} is geen stap over, dus {x} komt in {a}.
