contents.title: Índice
contents.range: Desafios {first} a {last}
how-to.title: Como jogar
how-to.hex: '{kind} em hexágonos'
how-to.several: Alguns desafios têm mais de uma solução, e todas estão certas.
rules.walls: Nunca atravesse uma parede grossa.
rules.links: As casas ligadas por um losango são consecutivas.
solutions.title: Soluções
solutions.one-of: uma de {count}
solutions.one-of-at-least: uma de pelo menos {count}
hints.title: Dicas
hints.for: Dicas para o {number}
lessons.title: Como resolver
button.hint: Dica
button.solution: Solução
button.puzzle: Desafio {number}
button.back: ← {number}
reference.hint: 'Dicas: pp. {page}'
reference.solution: 'Solução: p. {page}'
sheet.name: Nome
sheet.date: Data
sheet.variant: Versão {number}
sheet.key: Respostas
copyright.notice: © {holder}. Todos os direitos reservados.
copyright.isbn: ISBN {isbn}
opener.chapter: Capítulo {number}
button.rules: Regras
button.next: Seguinte
button.next-hint: Outra dica
reference.rules: 'Regras: p. {page}'
solutions.for: Solução {number}
puzzle.by: De {name}
puzzle.several: Mais de uma solução
rules.message: Depois escreva o que está nos quadradinhos, pela ordem do percurso. Não são pistas.
sheet.example: Exemplo
how-to.message: "Se um tabuleiro tiver quadradinhos nos cantos das casas, não são pistas: formam uma mensagem pela ordem do percurso."
