web.stop.pair: Quel numero è di un’altra coppia.
web.checkerboard: Conta
web.checkerboard.title: Conta della scacchiera
web.checkerboard.rule: Una linea alterna caselle scure e chiare. Con due estremi scuri ne ha una scura in più, con due chiari una chiara in più.
web.checkerboard.cells: 'Caselle scure: {dark}; chiare: {light}.'
web.checkerboard.pairs: 'Coppie scure: {dark}; chiare: {light}; miste: {mixed}.'
web.checkerboard.sum: 'Le linee possono riempire lo schema solo perché le differenze coincidono: {sum}.'
