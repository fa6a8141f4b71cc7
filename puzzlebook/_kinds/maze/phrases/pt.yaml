kind.maze.name: Labirinto
kind.maze.rule: Encontre o caminho do início ao fim sem atravessar paredes.
kind.maze.brief: Encontre a saída.
how-to.maze: Entre onde a seta aponta para dentro e trace uma linha até a saída. Nunca atravesse uma parede. Se chegar a um beco sem saída, volte à última bifurcação e tente outro desvio.
rule.maze-passage.name: Seguir o corredor
rule.maze-passage.why: Onde só há um modo de continuar, siga por ele.
rule.maze-dead-end.name: Beco sem saída
rule.maze-dead-end.why: Numa bifurcação, olhe adiante. Um desvio que acaba numa parede não é o caminho.
rule.maze-wrong-turn.name: Desvio errado
rule.maze-wrong-turn.why: Siga um desvio com os olhos antes de traçar. Se todos os seus ramos acabarem, escolha outro.
rule.maze-long-turn.name: Desvio longo
rule.maze-long-turn.why: Um desvio que aponta para a saída também pode enganar. Marque a bifurcação para voltar a encontrá-la.
rule.maze-false-way.name: Caminho falso
rule.maze-false-way.why: Alguns desvios percorrem toda uma parte do labirinto. Avance também a partir da saída, até unir as duas linhas.
because.maze-passage: De {a} só há um caminho, até {b}.
because.maze-fork: Em {a}, só o desvio para {b} leva ao fim. Qualquer outro é um beco sem saída.
look.maze-fork: Por onde seguir em {a}?
look.maze-passage: Siga o corredor a partir de {a}.
walk.maze-passage: Siga o corredor enquanto não houver escolha.
walk.maze-dead-end: O desvio sombreado não tem saída, por isso escolha o outro.
walk.maze.last: Continue até a saída.
look.maze-hint: Consegue chegar a {c}?
move.maze-hint: Em {a}, siga para {b}.
walk.maze-again: Olhe adiante em cada bifurcação e evite o beco sem saída.
