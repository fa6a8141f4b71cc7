kind.zip.brief: Una línea por todas las casillas, números en orden.
kind.gated.brief: Una línea por todas las casillas, puertas en orden.
look.order: En {a}, ¿puede {x} llevar a {y}?
look.too-soon: ¿Acabarías muy pronto en {a}?
look.out-of-order: Separa {x} de {y} cerca de {a}.
look.finished: No acabes muy pronto en {a}.
look.last-door: Empareja los cabos junto a {a}.
look.no-split: ¿Qué quedaría aislado en {a}?
look.walled-off: Desde {a}, ¿cómo llegas a {y}?
look.walled-off-both: ¿Cómo llega {a} a {y} o {z}?
look.colour-count: Cuenta en damero junto a {a}.
walk.not.order: Unir {a} con {b} llevaría de {x} directo a {y}, así que la línea va por el otro lado.
walk.not.too-soon: Unir {a} con {b} acabaría la línea antes de tiempo, así que va por el otro lado.
