kind.masyu.brief: Eén lus. Rechtdoor op wit, bocht op zwart.
look.loop-goes-on: Volg het losse eind in {a}.
look.white-blocked: Hoe ga je door wit in {a}?
look.black-blocked: Waar heeft zwart in {a} ruimte?
look.black-pair: Kan zwart in {a} naar zijn buur?
look.white-turn: Waar is de bocht voor wit in {a}?
look.early-loop: Sluit {a} de lus te vroeg?
look.white-row: Wit in {a} wil een bocht ernaast.
look.loop-parity: Koppel de losse einden bij {a}.
look.loop-too-small: Pas op voor een kleine lus bij {a}.
look.loop-stuck: Laat de lijn bij {a} een uitweg.
look.white-broken: Wat zit wit in {a} in de weg?
look.black-broken: Gun zwart in {a} twee benen.
walk.not.white-turn: De witte cirkel in {a} kan zijn bocht alleen in {c} hebben; dat dwingt de vette lijn af.
