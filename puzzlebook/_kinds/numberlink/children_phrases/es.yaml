children.kind.numberlink.rule: &children-numberlink-rule Une los números iguales. Usa todas las casillas. Las líneas no se cruzan.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: Une los números iguales. Las líneas no se cruzan.
children.rules.no-fill: Une los números iguales. Las líneas no se cruzan. Pueden quedar casillas vacías.
children.kind.numberlink.brief: Une los números iguales. Usa todas las casillas.
children.rules.brief-no-fill: Une los números iguales.
pictured.kind.numberlink.rule: &pictured-numberlink-rule Une los dibujos iguales. Usa todas las casillas. Las líneas no se cruzan.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: Une los dibujos iguales. Las líneas no se cruzan.
pictured.rules.no-fill: Une los dibujos iguales. Las líneas no se cruzan. Pueden quedar casillas vacías.
pictured.kind.numberlink.brief: Une los dibujos iguales. Usa todas las casillas.
pictured.rules.brief-no-fill: Une los dibujos iguales.
children.puzzle.no-fill: Pueden quedar casillas vacías.
children.how-to.no-fill: Usa todas las casillas, salvo que el juego diga que pueden quedar vacías.
children.how-to.taut: Una línea nunca pasa pegada a sí misma.
pictured.web.stop.pair: Ese dibujo es de otra pareja.
pictured.rule.corner-diagonal.why: Como ninguna línea corre junto a sí misma, la casilla interior de una curva tiene un dibujo o la misma curva. Una línea solo gira donde la diagonal interior llega a un dibujo.
pictured.because.nested-bends: En estos pasatiempos una línea nunca corre junto a sí misma, así que toda curva rodea una curva igual o un dibujo.
pictured.because.blocked-number: Una curva en {a} abierta hacia {b} rodearía el dibujo que hay allí y encerraría su línea.
