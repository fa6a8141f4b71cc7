kind.zip.brief: Uma linha por todas as casas, números por ordem.
kind.gated.brief: Uma linha por todas as casas, portas por ordem.
look.order: Em {a}, {x} pode levar a {y}?
look.too-soon: Acabaria cedo demais em {a}?
look.out-of-order: Separe {x} de {y} perto de {a}.
look.finished: Não acabe cedo demais em {a}.
look.last-door: Emparelhe as pontas junto a {a}.
look.no-split: O que ficaria isolado em {a}?
look.walled-off: De {a}, como chegar a {y}?
look.walled-off-both: Como chega {a} a {y} ou {z}?
look.colour-count: Conte em xadrez junto a {a}.
walk.not.order: Ligar {a} a {b} levaria de {x} direto a {y}, por isso a linha vai pelo outro lado.
walk.not.too-soon: Ligar {a} a {b} acabaria a linha cedo demais, por isso ela vai pelo outro lado.
