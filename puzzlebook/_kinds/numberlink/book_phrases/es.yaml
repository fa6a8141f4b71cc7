kind.numberlink.brief: Une los números iguales y usa cada casilla.
rules.brief-no-fill: Une los números iguales.
look.ends-meet: ¿De quién es la línea junto a {a}?
look.no-u-turn: Evita una media vuelta en {a}.
look.corner-diagonal: ¿Hacia dónde puede girar {a}?
look.blocked-diagonal: Sigue las diagonales desde {a}.
look.pairs-meet: Separa {x} de {y} en {a}.
look.alongside: No vuelvas atrás en {a}.
