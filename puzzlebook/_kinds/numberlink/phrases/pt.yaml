kind.numberlink.name: Numberlink
kind.numberlink.rule: Ligue os números iguais com uma linha. As linhas não se cruzam nem se ramificam, e todas as casas são usadas.
how-to.numberlink: Ligue cada par de números iguais com uma linha. As linhas passam entre casas com um lado em comum e nunca se cruzam nem se ramificam. No fim, todas as casas ficam ocupadas.
how-to.pairs: Ligue cada par de números iguais com uma linha. As linhas passam entre casas com um lado em comum e nunca se cruzam nem se ramificam.
how-to.no-fill: Todas as casas ficam ocupadas, exceto onde for indicado que podem ficar casas vazias.
puzzle.no-fill: Podem ficar casas vazias.
rules.no-fill: Ligue os números iguais com uma linha. As linhas não se cruzam nem se ramificam, e podem ficar casas vazias.
rule.no-branch.name: Sem ramificações
rule.no-branch.why: A casa sombreada está cheia, por isso nada mais entra nela.
rule.wrong-join.name: Sem ligações erradas
rule.wrong-join.why: As casas sombreadas são de pares diferentes, por isso não se ligam.
rule.forced-exit.name: Saída forçada
rule.forced-exit.why: A casa sombreada não tem saídas de sobra, por isso a sua linha usa todas as que restam.
rule.no-ring.name: Sem anéis
rule.no-ring.why: Ligar as casas sombreadas fecharia um anel.
rule.ends-meet.name: As pontas se encontram
rule.ends-meet.why: As duas metades de uma linha estão lado a lado nas casas sombreadas, por isso se ligam.
rule.no-u-turn.name: Sem meia-volta
rule.no-u-turn.why: Nestes passatempos uma linha nunca corre ao lado de si mesma. Exclua qualquer passo que a obrigue a isso.
rule.corner-diagonal.name: Diagonal das curvas
rule.corner-diagonal.why: Como nenhuma linha corre ao lado de si mesma, a casa dentro de uma curva tem um número ou a mesma curva. Uma linha só vira onde a diagonal interior chega a um número.
rule.short-test.name: Teste curto
rule.short-test.why: Suponha que um passo é dado, ou não. Se alguns passos forçados prenderem uma casa, vale o contrário.
rule.blocked-diagonal.name: Diagonal bloqueada
rule.blocked-diagonal.why: Como nenhuma linha corre ao lado de si mesma, as curvas encaixam-se na diagonal. Se linhas ou cruzes o impedem, a linha não pode virar assim.
rule.long-test.name: Teste a fundo
rule.long-test.why: Suponha que um passo é dado, ou não, e siga até ao fim. Se uma casa ficar presa, vale o contrário.
how-to.taut: "Nestes passatempos uma linha nunca corre ao lado de si mesma: duas das suas casas com um lado em comum estão sempre ligadas."
because.other-pair: "{a} pertence a {x}, e {b} a {y}."
because.same-pair: "{a} e {b} pertencem a {x}, e uma linha nunca corre ao lado de si mesma."
because.u-turn: Ligar {a} e {b} poria {a} na mesma linha que a vizinha {c}, e uma linha nunca corre ao lado de si mesma.
because.diagonal: Uma curva em {a} aberta para {b} iria repetir-se até {b}, onde a borda não lhe deixa espaço.
because.blocked-diagonal: Uma curva em {a} aberta para {b} iria repetir-se até {b}, onde as linhas e cruzes não a permitem.
because.sharp-bend: Uma curva fechada em {a} faria a linha correr ao lado de si mesma, o que nunca acontece nestes passatempos.
because.pairs-meet: Então as linhas de {x} e {y} encontram-se em {a}.
because.alongside: Então uma linha corre ao lado de si mesma, entre {a} e {b}.
because.bad-bend: Então a linha tem de virar em {a}, mas as curvas que ficariam dentro não cabem em {b}.
because.doubles-back: Então a linha tem de correr ao lado de si mesma em {a}.
because.nested-bends: Nestes passatempos uma linha nunca corre ao lado de si mesma, por isso cada curva contorna uma curva igual ou um número.
because.blocked-number: Uma curva em {a} aberta para {b} contornaria o número que lá está e fecharia a sua linha.
