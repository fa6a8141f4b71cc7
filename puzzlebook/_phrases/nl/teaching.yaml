hint.place: Kijk goed naar {a}.
hint.number: Waar kan {x} staan?
hint.try: Probeer elke weg bij {a}.
hint.try-first: Probeer {a}.
hint.try-watch: Probeer bij {a}; let op {b}.
hint.which-way: Waarheen vanaf {a}? Let op {b}.
hint.try-number: Probeer elke plek voor {x}.
hint.try-number-watch: Probeer {x} en let op {a}.
hint.goes-in: '{x} komt in {a}.'
hint.holds: In {a} moet {x} staan.
hint.not-in: '{x} staat niet in {a}.'
hint.join: Verbind {a} met {b}.
hint.instead: Van {a} naar {b}, niet {c}.
hint.turn: Buig in {b}, van {a} naar {c}.
hint.straight: Rechtdoor van {a} naar {c}.
hint.draw: Teken {links}.
hint.cross: Streep {links} weg.
hints.first: Waar je moet kijken
hints.hardest: Eén stap
hints.look-intro: Voor als de makkelijke zetten op zijn. Is dat niet genoeg, dan geeft ‘{title}’ de zet.
hints.step-intro: Eén zekere zet per puzzel. Doe die en ga daar verder.
hints.cells: C4 is het vakje in kolom C, rij 4.
lessons.small: Hier is een kleine, opgelost.
lessons.harder: Als dat niet genoeg is
hints.key: 'Stippellijnen zijn een poging: die begint bij ? en loopt vast bij !'
look.two-exits: Tel de uitgangen van {a}.
look.one-exit: Hoe ga je verder vanaf {a}?
look.loop: Dreigt bij {a} een lus?
look.dead-end: Laat {a} niet doodlopen.
look.no-way-on: Sluit de lijn bij {a} niet in.
look.branch: Pas op voor een splitsing bij {a}.
look.closed: Pas op voor een lus bij {a}.
walk.corner: Een hoek heeft maar twee uitgangen, dus de lijn neemt ze allebei.
walk.two-exits: Een getint vakje heeft nog twee uitgangen, dus de lijn neemt beide.
walk.one-exit: Vanaf een getint vakje is er maar één weg verder.
walk.not.loop: '{a}–{b} zou een lus sluiten, dus de lijn neemt de andere weg.'
walk.likewise: Net zo {x}.
walk.last: De rest volgt op dezelfde manier.
