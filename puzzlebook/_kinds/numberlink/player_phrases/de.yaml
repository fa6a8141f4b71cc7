web.stop.pair: Diese Zahl gehört zu einem anderen Paar.
web.checkerboard: Zählen
web.checkerboard.title: Schachbrettzählung
web.checkerboard.rule: Eine Linie wechselt zwischen dunklen und hellen Feldern. Mit zwei dunklen Enden hat sie ein dunkles Feld mehr, mit zwei hellen ein helles.
web.checkerboard.cells: 'Felder: {dark} dunkel, {light} hell.'
web.checkerboard.pairs: 'Paare: {dark} dunkel, {light} hell, {mixed} gemischt.'
web.checkerboard.sum: 'Die Linien können das Brett nur füllen, weil die Differenzen gleich sind: {sum}.'
