hint.place: Repare bem em {a}.
hint.number: Onde pode ficar {x}?
hint.try: Teste cada caminho em {a}.
hint.try-first: Teste {a}.
hint.try-watch: Teste em {a} e vigie {b}.
hint.which-way: Para onde ir de {a}? Vigie {b}.
hint.try-number: Teste cada lugar para {x}.
hint.try-number-watch: Teste {x} e vigie {a}.
hint.goes-in: '{x} fica em {a}.'
hint.holds: Em {a} tem de ficar {x}.
hint.not-in: '{x} não fica em {a}.'
hint.join: Ligue {a} a {b}.
hint.instead: De {a} vá para {b}, não {c}.
hint.turn: Vire em {b}, de {a} para {c}.
hint.straight: Siga reto de {a} a {c}.
hint.draw: Trace {links}.
hint.cross: Exclua {links}.
hints.first: Onde olhar
hints.hardest: Um passo
hints.look-intro: Para quando acabarem as jogadas óbvias. Se não bastar, «{title}» dá a jogada.
hints.step-intro: Uma jogada certa para cada desafio. Faça-a e continue a partir daí.
hints.cells: C4 é a casa da coluna C, linha 4.
lessons.small: Eis um pequeno, resolvido.
lessons.harder: Quando isso não basta
hints.key: 'O tracejado é só um teste: começa em ? e falha em !'
look.two-exits: Conte as saídas de {a}.
look.one-exit: Por onde seguir de {a}?
look.loop: '{a} fecharia um ciclo?'
look.dead-end: Deixe uma saída a {a}.
look.no-way-on: Não prenda a linha em {a}.
look.branch: Evite uma bifurcação em {a}.
look.closed: Cuidado com um ciclo em {a}.
walk.corner: Um canto só tem duas saídas, por isso a linha usa ambas.
walk.two-exits: A uma casa sombreada só restam duas saídas, e a linha usa ambas.
walk.one-exit: De uma casa sombreada só há um caminho.
walk.not.loop: Ligar {a} a {b} fecharia um ciclo, por isso a linha vai pelo outro lado.
walk.likewise: O mesmo para {x}.
walk.last: O resto segue do mesmo modo.
