kind.slitherlink.brief: Um circuito. Cada número conta os lados à sua volta.
walk.slitherlink.last: Contando à volta dos números e dos pontos, o circuito fecha.
look.three-beside-zero: O 3 ao lado do 0, em {p}.
look.three-diagonal-zero: O 3 em {p} e o 0 vizinho.
look.fence-goes-on: Siga a linha perto de {a}.
look.fence-enough: Conte à volta do {x} em {p}.
look.fence-needed: O que resta ao {x} em {p}?
look.threes-beside: Os dois 3, em {p} e {q}.
look.corner-three: O 3 em {p} está encurralado.
look.corner-one: O 1 em {p} está encurralado.
look.threes-diagonal: A diagonal de {p} a {q}.
look.fence-early-loop: Fecharia cedo perto de {a}?
look.into-three: Uma linha chega ao 3 em {p}.
look.into-one: Uma linha chega ao 1 em {p}.
look.fence-way-out: Como sai a linha de {p}?
look.corner-two: O 2 em {p} está encurralado.
look.into-two: Uma linha chega ao 2 em {p}.
look.fence-zero: Comece pelo 0 em {p}.
look.fence-inside: '{p} está dentro ou fora?'
look.fence-outside: '{p} está dentro ou fora?'
look.fence-unlike: '{p} e {q}: dentro ou fora?'
look.fence-alike: '{p} e {q}: dentro ou fora?'
look.fence-too-small: Evite fechar perto de {a}.
look.fence-branches: Evite um ramal perto de {a}.
look.fence-stuck: Evite um beco perto de {a}.
look.fence-broken: O que estraga o {x} em {p}?
walk.corner-three: Se nenhuma outra linha chega ao seu canto, um 3 usa os dois lados dali.
walk.corner-one: Se nenhuma outra linha chega ao seu canto, um 1 não usa nenhum lado dali.
walk.fence-enough: Um número completo não recebe mais linhas.
walk.fence-goes-on: Uma linha com uma só saída segue por ela.
walk.fence-zero: Um 0 não tem linhas.
hint.try-sides: 'Teste os lados de {a}.'
hint.try-sides-watch: 'Teste os lados de {a} e vigie {b}.'
