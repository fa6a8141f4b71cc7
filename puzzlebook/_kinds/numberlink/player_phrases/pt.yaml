web.stop.pair: Esse número é de outro par.
web.checkerboard: Contar
web.checkerboard.title: Contagem do xadrez
web.checkerboard.rule: Uma linha alterna casas escuras e claras. Com duas pontas escuras tem mais uma escura, e com duas claras, mais uma clara.
web.checkerboard.cells: 'Casas escuras: {dark}; claras: {light}.'
web.checkerboard.pairs: 'Pares escuros: {dark}; claros: {light}; mistos: {mixed}.'
web.checkerboard.sum: 'As linhas só podem encher o tabuleiro porque as diferenças coincidem: {sum}.'
