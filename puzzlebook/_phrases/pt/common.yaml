kind.gated.name: Portas
kind.zip.name: Linha
kind.hidato.name: Hidoku
kind.numbrix.name: Caminho de números
kind.numberlink.name: Numberlink
kind.gated.rule: Uma só linha de {start} a {end} por todas as casas, passando as portas por ordem.
kind.zip.rule: Uma só linha por todas as casas, de 1 a {last} por ordem.
kind.hidato.rule: Escreva de 1 a {last} de modo que cada número toque o seguinte, por um lado ou um canto.
kind.numbrix.rule: Escreva de 1 a {last} de modo que cada número tenha um lado em comum com o seguinte.
kind.numberlink.rule: Ligue cada par. As linhas nunca se cruzam e todas as casas são usadas.
level.easy: Fácil
level.medium: Médio
level.hard: Difícil
level.expert: Perito
level.search: Além de perito
mark.start: I
mark.end: F
