contents.title: Índice
contents.range: Desafios {first} a {last}
how-to.title: Como jogar
how-to.hex: '{kind} em hexágonos'
how-to.gated: Trace uma só linha de {start} a {end} que passe uma única vez por cada casa. Avance sempre para uma casa com um lado em comum e atravesse as portas numeradas por ordem.
how-to.zip: Trace uma só linha do 1 ao número mais alto que passe uma única vez por cada casa. Avance sempre para uma casa com um lado em comum e passe pelos números por ordem.
how-to.hidato: Escreva um número em cada casa vazia, formando uma cadeia contínua do 1 ao mais alto. Cada número toca o seguinte por um lado ou por um canto.
how-to.numbrix: Escreva um número em cada casa vazia, formando uma cadeia contínua do 1 ao mais alto. Cada número tem um lado em comum com o seguinte.
how-to.numberlink: Ligue cada par de números iguais com uma linha. As linhas passam entre casas com um lado em comum e nunca se cruzam nem se ramificam. No fim, todas as casas ficam ocupadas.
how-to.no-fill: Onde for indicado, podem ficar casas vazias.
how-to.several: Alguns desafios têm mais de uma solução, e todas estão certas.
rules.zip: Uma só linha por todas as casas, do 1 ao número mais alto, por ordem.
rules.hidato: Complete os números de modo que cada um toque o seguinte por um lado ou um canto.
rules.numbrix: Complete os números de modo que cada um tenha um lado em comum com o seguinte.
rules.no-fill: Ligue cada par. As linhas nunca se cruzam e podem ficar casas vazias.
rules.walls: Nunca atravesse uma parede grossa.
rules.links: As casas ligadas por um losango são consecutivas.
solutions.title: Soluções
solutions.one-of: uma de {count}
solutions.one-of-at-least: uma de pelo menos {count}
hints.title: Dicas
hints.for: Dicas para o {number}
hints.key: Observe as casas sombreadas. As marcas cinzentas já são conhecidas, as tracejadas são tentativas que falham e as grossas são a conclusão. Uma cruz exclui um passo.
hints.first: Para começar
hints.hardest: O passo decisivo
hints.where: Linhas {rows}, colunas {columns}
lessons.title: Técnicas
button.hint: Dica
button.solution: Solução
button.puzzle: Desafio {number}
button.back: ← {number}
reference.hint: 'Dica: p. {page}'
reference.solution: 'Solução: p. {page}'
sheet.name: Nome
sheet.date: Data
sheet.variant: Versão {number}
sheet.key: Respostas
copyright.notice: © {holder}. Todos os direitos reservados.
copyright.isbn: ISBN {isbn}
