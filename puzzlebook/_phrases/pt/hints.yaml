rules.no-diagonals: Não vale ir na diagonal.
step.and: "{a} e {b}"
step.or: "{a} ou {b}"
step.suppose-on: Suponha que a linha passa por {links}.
step.suppose-off: Suponha que a linha não passa por {links}.
step.suppose-placed: Suponha que {x} fica em {a}.
step.forces: Isso força {steps}.
step.mark-on: "{links}"
step.mark-off: não {links}
step.mark-placed: "{x} em {a}"
step.mark-barred: não {x} em {a}
step.by-rule: "{marks} («{rule}»)"
step.so-on: Logo, trace {links}.
step.so-off: Logo, exclua {links}.
step.so-placed: Logo, {x} fica em {a}.
step.so-barred: Logo, {a} não é {x}.
because.full: Em {a} não cabe mais linha.
because.two-exits: "{a} só tem duas saídas."
because.one-exit: A linha só tem uma saída de {a}.
because.loop: Ligar {a} e {b} fecharia um ciclo.
because.dead-end: Então {a} é um beco sem saída.
because.no-way-on: Então a linha não pode seguir de {a}.
because.branch: Então a linha ramifica-se em {a}.
because.closed: Então a linha fecha um ciclo em {a}.
because.colours: "Pinte as casas sombreadas em xadrez. As escuras ainda precisam de {n} saídas e as claras de {m}. Um passo interior serve uma de cada: as escuras usam todas as saídas para fora ({k}) e as claras nenhuma."
because.colours-even: Pinte as casas sombreadas em xadrez. As escuras ainda precisam de {n} saídas, e as claras também. As escuras não têm saída para fora, por isso ocupam todas as saídas das claras.
