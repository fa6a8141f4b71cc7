kind.numberlink.brief: Unisci i numeri uguali, usando ogni casella.
rules.brief-no-fill: Unisci i numeri uguali.
look.ends-meet: Di chi è la linea accanto a {a}?
look.no-u-turn: Evita un’inversione in {a}.
look.corner-diagonal: Da che parte può curvare {a}?
look.blocked-diagonal: Segui le diagonali da {a}.
look.pairs-meet: Separa {x} da {y} in {a}.
look.alongside: Non tornare indietro in {a}.
