kind.hidato.name: Hidoku
kind.numbrix.name: Caminho de números
kind.hidato.rule: Preencha todas as casas com os números de 1 a {last}. Cada número toca o seguinte, por um lado ou um canto.
kind.numbrix.rule: Preencha todas as casas com os números de 1 a {last}. Cada número tem um lado em comum com o seguinte.
how-to.hidato: Escreva um número em cada casa vazia, formando uma cadeia contínua do 1 ao mais alto. Cada número toca o seguinte por um lado ou por um canto.
how-to.numbrix: Escreva um número em cada casa vazia, formando uma cadeia contínua do 1 ao mais alto. Cada número tem um lado em comum com o seguinte.
rules.hidato: Complete os números de modo que cada um toque o seguinte por um lado ou um canto.
rules.numbrix: Complete os números de modo que cada um tenha um lado em comum com o seguinte.
rule.given-link.name: Ligação dada
rule.given-link.why: A ligação marcada une dois números consecutivos, por isso o {number} fica na outra ponta.
rule.gap-of-one.name: Falta um
rule.gap-of-one.why: Só uma casa vazia toca tanto o número antes do {number} como o número seguinte.
rule.last-free-cell.name: Última casa livre
rule.last-free-cell.why: O número sombreado só tem uma vizinha vazia, por isso o {number} fica lá.
rule.taut-run.name: Trecho esticado
rule.taut-run.why: Os números sombreados estão tão afastados que não sobra nenhum passo, o que deixa uma só casa para o {number}.
rule.one-cell.name: Uma casa para um número
rule.one-cell.why: Conte os passos a partir dos números sombreados. Só uma casa vazia está perto o bastante para o {number}.
rule.cornered-cell.name: Casa encurralada
rule.cornered-cell.why: Esta casa só tem dois acessos, por isso o caminho usa ambos e o {number} fica aqui.
rule.detour.name: Desvio
rule.detour.why: O caminho tem de contornar as casas preenchidas, e então só uma casa fica à distância certa para o {number}.
rule.one-number.name: Um número para uma casa
rule.one-number.why: A casa sombreada tem de ser preenchida, e de todos os números que faltam só o {number} chega a ela.
rule.both-sides.name: Entrar e sair
rule.both-sides.why: O caminho não pode sair de uma casa por onde entrou. Verifique isso nas casas sombreadas, e o {number} tem de ficar aqui.
rule.corridor.name: Corredor
rule.corridor.why: Uma casa com apenas duas vizinhas utilizáveis liga-se a ambas. Siga isso pelas casas sombreadas, e o {number} tem de ficar aqui.
rule.number-pair.name: Dois números, duas casas
rule.number-pair.why: Dois números que faltam precisam das mesmas duas casas entre as sombreadas. Nenhum outro as pode usar, por isso o {number} tem de ficar aqui.
rule.number-what-if.name: E se…?
rule.number-what-if.why: Há duas casas para o {number}. Experimente a tracejada e ficará sem saída nas casas sombreadas.
rule.number-long-what-if.name: Uma tentativa mais longa
rule.number-long-what-if.why: Experimente o {number} onde está tracejado e continue pelas casas sombreadas. Fica sem saída, por isso ele vai para a casa que resta.
labels.hidato: Preencha todas as casas vazias de modo que cada uma toque a seguinte, por um lado ou um canto.
labels.numbrix: Preencha todas as casas vazias de modo que cada uma tenha um lado em comum com a seguinte.
labels.count: "Conte de {step} em {step}: {labels}"
labels.count-back: "Conte para trás de {step} em {step}: {labels}"
labels.alphabet: "Siga o alfabeto: {labels}"
labels.list: "Siga esta ordem: {labels}."
because.linked: "{a} está ligada a {x}."
because.between: Só {a} toca tanto {y} como {z}.
because.last-neighbour: "{a} é a última casa vazia ao lado de {x}."
because.taut: De {y} a {z} são {n} passos, e não sobra nenhum.
because.beside: "{x} tem de tocar {y} e ficar no máximo a {n} passos de {z}."
because.reach: "{x} tem de ficar no máximo a {n} passos de {y} e a {m} de {z}."
because.reach-one: Só uma casa vazia está perto o bastante de {y}.
because.cornered: Os únicos acessos a {a} são {b}, e num deles está {x}.
because.way: Todo o caminho de {y} a {z} em {n} passos, por casas vazias, põe {x} na mesma casa.
because.way-one: Todo o caminho desde {y}, por casas vazias, põe {x} na mesma casa.
because.only-cell: "{x} só cabe numa casa."
because.only-number: "{a} tem de ser preenchida, e só {x} lá chega."
because.options: As únicas casas possíveis para {x} são {a}.
because.both-sides: Com {x} em {a}, tanto {y} como {z} precisariam de {b}.
because.no-return: O caminho não pode ir de {b} a {a} e voltar logo.
because.corridor: "{a} só pode ligar-se a {b}."
because.pair: "{x} e {y} repartem {a}, por isso nada mais lá cabe."
because.last-cell: Resta uma casa para {x}.
because.last-number: Agora só {x} chega a {a}.
because.no-cell: Então não resta casa para {x}, entre {y} e {z}.
because.no-way: Então {x} não chega a {y} em {n} passos.
because.run-stuck: Então o caminho por {x}, em {a}, não se completa.
because.no-number: Então nada chega a {a}.
labels.letters: abcdefghijklmnopqrstuvwxyz
