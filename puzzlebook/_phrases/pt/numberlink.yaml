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
rule.no-u-turn.why: Com o passo marcado, uma linha correria ao lado de si mesma nas casas sombreadas.
rule.corner-diagonal.name: Diagonal das curvas
rule.corner-diagonal.why: As curvas se encaixam na diagonal até um número. A diagonal sombreada não leva a nenhum, por isso a linha não pode virar assim.
rule.short-test.name: Teste curto
rule.short-test.why: Tente o contrário desta marca. Em até três rodadas de passos forçados, uma casa sombreada fica presa.
rule.blocked-diagonal.name: Diagonal bloqueada
rule.blocked-diagonal.why: As curvas se encaixam na diagonal até um número. A diagonal sombreada é bloqueada antes, por isso a linha não pode virar assim.
rule.long-test.name: Teste a fundo
rule.long-test.why: Tente o contrário desta marca e aplique todas as regras até uma casa sombreada ficar presa.
