kind.masyu.name: Pérolas
kind.masyu.rule: "Um circuito por todos os círculos: reto nos brancos com uma curva ao lado, curva nos pretos sem curva ao lado."
how-to.masyu: Trace um único circuito fechado que passe por todos os círculos. Ele passa entre casas com um lado em comum, nunca se cruza e pode deixar casas vazias. Num círculo branco, segue reto e vira na casa anterior, na seguinte ou em ambas. Num círculo preto, vira e atravessa reto a casa seguinte dos dois lados.
rule.loop-closed.name: Circuito fechado
rule.loop-closed.why: O circuito está fechado, por isso nenhum outro passo é usado.
rule.loop-no-branch.name: Sem ramificações
rule.loop-no-branch.why: Uma casa por onde o circuito já passa não recebe uma terceira linha.
rule.loop-dead-end.name: Sem becos
rule.loop-dead-end.why: Uma casa com uma só entrada fica vazia.
rule.loop-goes-on.name: Uma só saída
rule.loop-goes-on.why: Uma ponta solta a que resta uma só saída segue por ela.
rule.white-through.name: Através do branco
rule.white-through.why: Uma linha que entra num círculo branco segue reto.
rule.black-leg.name: Braço do preto
rule.black-leg.why: Uma linha que sai de um círculo preto dá dois passos em linha reta. É um dos seus dois braços.
rule.white-blocked.name: Branco com um lado fechado
rule.white-blocked.why: Se um lado de um círculo branco está fechado, o circuito passa na outra direção.
rule.black-blocked.name: Preto sem espaço
rule.black-blocked.why: Se um círculo preto não tem espaço para dois passos retos de um lado, um braço sai pelo lado oposto.
rule.black-pair.name: Preto ao lado de preto
rule.black-pair.why: Os dois círculos são curvas, por isso nenhum braço os liga. Os seus braços saem em sentidos opostos.
rule.white-turn.name: Curva depois do branco
rule.white-turn.why: Se a linha não pode virar de um lado de um círculo branco, vira do outro.
rule.early-loop.name: Não fechar cedo demais
rule.early-loop.why: Um circuito que deixa um círculo de fora não pode ser fechado.
rule.white-row.name: O branco pede uma curva
rule.white-row.why: O circuito não passa por um círculo branco numa direção em que não poderia virar de nenhum lado.
rule.loop-parity.name: Contar as pontas
rule.loop-parity.why: As pontas soltas formam pares. Uma área só usa a sua última saída se tiver um número ímpar delas.
rule.loop-short-what-if.name: Teste curto
rule.loop-short-what-if.why: Faça uma suposição sobre um passo. Se ela quebrar uma regra em até três rodadas de passos forçados, vale o contrário.
rule.loop-long-what-if.name: Teste longo
rule.loop-long-what-if.why: Faça uma suposição sobre um passo e siga todos os passos forçados. Se quebrarem uma regra, vale o contrário.
because.loop-goes-on: A linha em {a} só tem uma saída.
because.white-through: A linha atravessa reto o círculo branco em {a}.
because.black-leg: Uma linha do círculo preto em {a} dá dois passos retos, e nenhuma sai pelo lado oposto.
because.white-blocked: Um lado do círculo branco em {a} está fechado, por isso o circuito passa na outra direção.
because.black-blocked: O círculo preto em {a} não tem espaço para um braço oposto a {b}, por isso o braço vai para {b}.
because.black-pair: O círculo preto em {a} tem um vizinho preto em {b}, por isso o seu braço sai pelo lado oposto.
because.white-turn: A linha que passa pelo círculo branco em {a} não pode virar em {b}, por isso vira em {c}.
because.early-loop: Ligar {a} e {b} fecharia o circuito deixando círculos ou trechos de fora.
because.white-row: Uma linha de {b} a {c} pelo círculo branco em {a} não poderia virar em nenhuma das pontas.
because.loop-odd-ends: A área sombreada tem um número ímpar de pontas soltas ({n}), e a sua última saída vai de {a} a {b}.
because.loop-even-ends: A área sombreada tem um número par de pontas soltas ({n}), por isso não sobra nenhuma para a sua última saída, de {a} a {b}.
because.loop-too-small: Então o circuito fecha em {a} deixando círculos ou trechos de fora.
because.loop-branches: Então três linhas se encontram em {a}.
because.loop-stuck: Então a linha em {a} fica sem saída.
because.white-broken: Então o circuito não pode atravessar reto o círculo branco em {a} e virar ao lado dele.
because.black-broken: Então o círculo preto em {a} não pode ter uma curva com dois braços retos.
