kind.hidato.name: Hidoku
kind.numbrix.name: Caminho de números
kind.hidato.rule: Escreva de 1 a {last} de modo que cada número toque o seguinte, por um lado ou um canto.
kind.numbrix.rule: Escreva de 1 a {last} de modo que cada número tenha um lado em comum com o seguinte.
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
