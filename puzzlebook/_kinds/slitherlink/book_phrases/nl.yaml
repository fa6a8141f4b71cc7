kind.slitherlink.brief: Eén lus. Een getal telt de zijden van de lus eromheen.
walk.slitherlink.last: Tellen rond de getallen en de stippen sluit de lus.
look.three-beside-zero: De 3 naast de 0, in {p}.
look.three-diagonal-zero: De 3 in {p} en de 0 erbij.
look.fence-goes-on: Volg de lijn bij {a}.
look.fence-enough: Tel rond de {x} in {p}.
look.fence-needed: Wat rest de {x} in {p}?
look.threes-beside: De drieën in {p} en {q}.
look.corner-three: De 3 in {p} zit in een hoek.
look.corner-one: De 1 in {p} zit in een hoek.
look.threes-diagonal: De diagonaal van {p} naar {q}.
look.fence-early-loop: Sluit hij te vroeg bij {a}?
look.into-three: Een lijn bereikt de 3 in {p}.
look.into-one: Een lijn bereikt de 1 in {p}.
look.fence-way-out: Hoe verlaat de lijn {p}?
look.corner-two: De 2 in {p} zit in een hoek.
look.into-two: Een lijn bereikt de 2 in {p}.
look.fence-zero: Begin bij de 0 in {p}.
look.fence-inside: Ligt {p} binnen of buiten?
look.fence-outside: Ligt {p} binnen of buiten?
look.fence-unlike: '{p} en {q}: binnen of buiten?'
look.fence-alike: '{p} en {q}: binnen of buiten?'
look.fence-too-small: Geen kleine lus bij {a}.
look.fence-branches: Geen vertakking bij {a}.
look.fence-stuck: Loop niet dood bij {a}.
look.fence-broken: Wat bederft de {x} in {p}?
walk.corner-three: Kan geen andere lijn zijn hoek bereiken, dan neemt een 3 daar beide zijden.
walk.corner-one: Kan geen andere lijn zijn hoek bereiken, dan neemt een 1 daar geen zijde.
walk.fence-enough: Een vol getal krijgt geen lijn meer.
walk.fence-goes-on: Een lijn met één uitweg neemt die.
walk.fence-zero: Een 0 heeft geen lijnen.
hint.try-sides: 'Probeer de zijden van {a}.'
hint.try-sides-watch: 'Probeer de zijden van {a}; let op {b}.'
