web.stop.pair: Ese número es de otra pareja.
web.checkerboard: Cuenta
web.checkerboard.title: Cuenta del damero
web.checkerboard.rule: Una línea alterna casillas oscuras y claras. Con dos extremos oscuros tiene una oscura más, y con dos claros, una clara más.
web.checkerboard.cells: 'Casillas oscuras: {dark}; claras: {light}.'
web.checkerboard.pairs: 'Parejas oscuras: {dark}; claras: {light}; mixtas: {mixed}.'
web.checkerboard.sum: 'Las líneas solo pueden llenar el tablero porque las diferencias coinciden: {sum}.'
