kind.numberlink.brief: Ligue os números iguais e use todas as casas.
rules.brief-no-fill: Ligue os números iguais.
look.ends-meet: De quem é a linha junto a {a}?
look.no-u-turn: Evite uma meia-volta em {a}.
look.corner-diagonal: Para onde pode virar {a}?
look.blocked-diagonal: Siga as diagonais desde {a}.
look.pairs-meet: Separe {x} de {y} em {a}.
look.alongside: Não volte para trás em {a}.
