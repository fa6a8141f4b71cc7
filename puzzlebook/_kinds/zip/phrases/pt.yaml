kind.gated.name: Portas
kind.zip.name: Linha
kind.gated.rule: Trace uma linha de {start} a {end} que passe uma vez por cada casa. Siga os números por ordem.
kind.zip.rule: Trace uma linha de 1 a {last} que passe uma vez por cada casa. Siga os números por ordem.
mark.start: I
mark.end: F
how-to.gated: Trace uma só linha de {start} a {end} que passe uma única vez por cada casa. Avance sempre para uma casa com um lado em comum e atravesse as portas numeradas por ordem.
how-to.zip: Trace uma só linha do 1 ao número mais alto que passe uma única vez por cada casa. Avance sempre para uma casa com um lado em comum e passe pelos números por ordem.
rules.zip: Trace uma linha do 1 ao número mais alto que passe uma vez por cada casa. Siga os números por ordem.
rule.full-cell.name: Casa cheia
rule.full-cell.why: A linha já passou por esta casa, por isso nada mais pode entrar.
rule.two-exits.name: Únicas saídas
rule.two-exits.why: A casa sombreada não tem saídas de sobra, por isso a linha usa todas as que restam.
rule.no-loop.name: Sem ciclos
rule.no-loop.why: Ligar as casas sombreadas fecharia um ciclo.
rule.early-finish.name: Não tão cedo
rule.early-finish.why: Ligar as casas sombreadas terminaria a linha deixando casas vazias.
rule.in-order.name: Por ordem
rule.in-order.why: Ligar as casas sombreadas passaria pelos números fora de ordem.
rule.dead-end.name: Sem becos
rule.dead-end.why: O passo marcado faria da casa sombreada um beco sem saída.
rule.needed-exit.name: Saída necessária
rule.needed-exit.why: Sem este passo, as casas nas suas pontas têm de usar todas as outras saídas, e uma casa fica presa.
rule.last-door.name: Última porta
rule.last-door.why: As pontas soltas formam pares. A zona sombreada só usa a última porta se sobrar uma ponta.
rule.no-split.name: Tudo ligado
rule.no-split.why: Sem o passo a negrito, a linha não poderia cobrir as casas sombreadas e também o resto.
rule.walled-off.name: Isolado
rule.walled-off.why: Ao entrar aqui na zona sombreada, a linha não chegaria ao número seguinte nem ao anterior.
rule.short-trial.name: Teste curto
rule.short-trial.why: Suponha que um passo é dado, ou não. Se alguns passos forçados prenderem uma casa, vale o contrário.
rule.colour-count.name: Conta do xadrez
rule.colour-count.why: A linha alterna escuro e claro. Conte as pontas de cada cor nas casas sombreadas; só assim se equilibram.
rule.long-trial.name: Teste longo
rule.long-trial.why: Suponha que um passo é dado, ou não, e siga até ao fim. Se uma casa ficar presa, vale o contrário.
because.order: Ligar {a} e {b} levaria de {x} diretamente a {y}.
because.too-soon: Ligar {a} e {b} terminaria a linha deixando casas livres.
because.out-of-order: Então a linha vai de {x} diretamente a {y}.
because.finished: Então a linha termina e sobram casas.
because.odd-ends: "{a}–{b} é a última porta da zona sombreada. As pontas soltas ligam-se aos pares, e ela tem {n}: uma tem de sair."
because.even-ends: "{a}–{b} é a última porta da zona sombreada. As pontas soltas ligam-se aos pares, e ela tem {n}: nenhuma pode sair."
because.one-door: Só {a}–{b} liga as casas sombreadas ao resto.
because.two-doors: Só {a}–{b} e {c}–{d} ligam as casas sombreadas ao resto, e a linha tem de entrar e sair.
because.walled-off: A linha em {a} vem de {x} e tem de chegar a {y}. Não consegue por {b} e pela zona sombreada.
because.walled-off-both: A linha em {a} vem de {x} e tem de chegar a {y} ou {z}. Não consegue por {b} e pela zona sombreada.
