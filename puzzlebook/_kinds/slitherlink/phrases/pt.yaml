kind.slitherlink.name: Cercas
kind.slitherlink.rule: Ligue os pontos num só circuito. Cada número diz quantos lados da sua casa ele usa.
how-to.slitherlink: Ligue pontos vizinhos, na horizontal ou na vertical, num só circuito fechado que não se ramifica nem se toca. Um número diz quantos dos quatro lados da sua casa fazem parte do circuito. Uma casa sem número pode ter qualquer quantidade. Ajuda pôr uma pequena cruz onde não pode passar uma linha.
rule.fence-closed.name: Circuito fechado
rule.fence-closed.why: O circuito está fechado, por isso nenhum outro lado é usado.
rule.fence-no-branch.name: Sem ramificações
rule.fence-no-branch.why: Um ponto com duas linhas não recebe uma terceira.
rule.fence-dead-end.name: Sem becos
rule.fence-dead-end.why: Um ponto com uma só entrada fica vazio.
rule.three-beside-zero.name: 3 ao lado de um 0
rule.three-beside-zero.why: Um 0 não tem linhas, por isso um 3 ao lado usa os outros três lados.
rule.three-diagonal-zero.name: 3 na diagonal de um 0
rule.three-diagonal-zero.why: Nenhuma linha contorna um 0, por isso um 3 na diagonal usa os dois lados do ponto comum.
rule.fence-goes-on.name: Uma só saída
rule.fence-goes-on.why: Uma ponta solta com uma só saída segue por ela.
rule.fence-enough.name: Linhas completas
rule.fence-enough.why: Se um número já tem todas as linhas, os outros lados levam uma cruz.
rule.fence-needed.name: Todos os lados que restam
rule.fence-needed.why: Um número a que restam só os lados necessários usa todos.
rule.threes-beside.name: Dois 3 lado a lado
rule.threes-beside.why: Dois 3 lado a lado têm uma linha entre eles e uma em cada ponta, como três degraus de uma escada.
rule.corner-three.name: 3 no canto
rule.corner-three.why: Num canto o circuito usa os dois lados ou nenhum. Um 3 só dispensa um, por isso usa os dois.
rule.corner-one.name: 1 no canto
rule.corner-one.why: Num canto o circuito usa os dois lados ou nenhum. Um 1 não pode usar os dois, por isso não usa nenhum.
rule.threes-diagonal.name: Dois 3 na diagonal
rule.threes-diagonal.why: Dois 3 na diagonal usam cada um os dois lados mais distantes, mesmo com números 2 entre eles.
rule.fence-early-loop.name: Não fechar cedo
rule.fence-early-loop.why: O circuito não pode ser fechado enquanto outra linha ficar de fora ou faltar uma a um número.
rule.into-three.name: Linha para um 3
rule.into-three.why: Uma linha que chega ao canto de um 3 segue por ele, e os dois lados opostos são linhas.
rule.into-one.name: Linha para um 1
rule.into-one.why: Uma linha que tem de seguir por um 1 é a sua única linha, por isso os dois lados opostos levam cruz.
rule.fence-way-out.name: Saída pelo canto
rule.fence-way-out.why: Se um número usa só um dos dois lados de um canto, desse canto sai uma só linha.
rule.corner-two.name: 2 no canto
rule.corner-two.why: Um 2 no canto usa os dois lados dali ou os outros dois. Sai sempre uma linha de cada canto vizinho.
rule.into-two.name: Linha para um 2
rule.into-two.why: Uma linha que chega ao canto de um 2 só pode usar ali um lado, por isso outro fica do lado oposto.
rule.inside-outside.name: Dentro e fora
rule.inside-outside.why: Cada linha que se cruza leva para dentro ou para fora do circuito. Só uma linha separa dentro de fora.
rule.fence-short-what-if.name: Tentativa curta
rule.fence-short-what-if.why: Experimente um lado. Se isso quebrar uma regra em três rodadas de passos forçados, vale o contrário.
rule.fence-long-what-if.name: Tentativa longa
rule.fence-long-what-if.why: Experimente um lado e siga os passos forçados até ao fim. Se quebrarem uma regra, vale o contrário.
because.three-beside-zero: O 3 em {p} não pode usar o lado que tem em comum com o 0 em {q}.
because.three-diagonal-zero: O 3 em {p} precisa de um lado no ponto em comum com o 0 em {q}, e ali a linha só pode contornar o 3.
because.fence-goes-on: A linha em {a} só tem uma saída.
because.fence-enough: O {x} em {p} já tem todas as linhas.
because.fence-needed: O {x} em {p} precisa de todos os lados que lhe restam.
because.threes-beside: 'Os 3 em {p} e {q} estão lado a lado: formam degraus, e o do meio não segue em frente.'
because.corner-three: As duas saídas de um canto do 3 em {p} estão fechadas, e ele não dispensa ali os dois lados.
because.corner-one: 'As duas saídas de um canto do 1 em {p} estão fechadas: uma linha ali traria outra.'
because.threes-diagonal: Os 3 em {p} e {q} estão na diagonal, no máximo com números 2 entre eles. Cada um usa os dois lados distantes.
because.fence-early-loop: Ligar a linha em {a} à sua outra ponta fecharia o circuito quando ainda são precisas outras linhas.
because.into-three: Uma linha chega a um canto do 3 em {p}. Tem de seguir pelo 3, que precisa também dos dois lados opostos.
because.into-one: Uma linha chega a um canto do 1 em {p} e só pode seguir por ele. Isso completa o 1.
because.fence-way-out: O {x} em {p} usa só um de dois lados que se tocam, por isso do ponto entre eles sai uma só linha.
because.corner-two: 'O 2 em {p} está encurralado: usa os dois lados dali ou os outros dois. Sai sempre uma linha de cada canto vizinho.'
because.into-two: Uma linha chega a um canto do 2 em {p}, o que lhe deixa um lado ali e um dos dois opostos.
because.fence-zero: O 0 em {p} não tem linhas.
because.fence-inside: O caminho sombreado da borda até {p} cruza um número ímpar de linhas ({n}), por isso a casa está dentro do circuito.
because.fence-outside: O caminho sombreado da borda até {p} cruza um número par de linhas ({n}), por isso a casa está fora do circuito.
because.fence-unlike: De {p} a {q}, pelas casas sombreadas e se preciso por fora, cruza-se um número ímpar de linhas ({n}). Uma está dentro e a outra fora.
because.fence-alike: De {p} a {q}, pelas casas sombreadas e se preciso por fora, cruza-se um número par de linhas ({n}). As duas estão do mesmo lado.
because.fence-too-small: Então o circuito fecha em {a} com outras linhas de fora.
because.fence-branches: Então três linhas juntam-se em {a}.
because.fence-stuck: Então a linha em {a} fica sem saída.
because.fence-broken: Então o {x} em {p} não pode ter o número certo de linhas.
