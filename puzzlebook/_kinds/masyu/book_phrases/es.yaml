kind.masyu.brief: Un circuito. Recto en blanco, giro en negro.
look.loop-goes-on: Sigue el cabo suelto de {a}.
look.white-blocked: ¿Cómo cruzar el blanco de {a}?
look.black-blocked: ¿Dónde tiene sitio el negro {a}?
look.black-pair: El negro {a} y su vecino negro.
look.white-turn: ¿Dónde girar tras el blanco {a}?
look.early-loop: ¿Cerraría {a} antes de tiempo?
look.white-row: El blanco {a} pide un giro al lado.
look.loop-parity: Empareja los cabos junto a {a}.
look.loop-too-small: Evita un circuito corto en {a}.
look.loop-stuck: Deja salida a la línea en {a}.
look.white-broken: ¿Qué estorba al blanco {a}?
look.black-broken: Deja sus brazos al negro {a}.
walk.not.white-turn: El círculo blanco de {a} solo puede tener su giro en {c}, lo que obliga al trazo grueso.
