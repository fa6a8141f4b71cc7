kind.numberlink.name: Numberlink
kind.numberlink.rule: Une los números iguales con una línea. Las líneas no se cruzan ni se ramifican, y se usan todas las casillas.
how-to.numberlink: Une cada pareja de números iguales con una línea. Las líneas avanzan entre casillas con un lado en común y nunca se cruzan ni se ramifican. Al terminar, todas las casillas están ocupadas.
how-to.pairs: Une cada pareja de números iguales con una línea. Las líneas avanzan entre casillas con un lado en común y nunca se cruzan ni se ramifican.
how-to.no-fill: Se ocupan todas las casillas, salvo donde se indique que pueden quedar vacías.
puzzle.no-fill: Pueden quedar casillas vacías.
rules.no-fill: Une los números iguales con una línea. Las líneas no se cruzan ni se ramifican, y pueden quedar casillas vacías.
rule.no-branch.name: Sin bifurcaciones
rule.no-branch.why: La casilla sombreada está llena, así que nada más entra en ella.
rule.wrong-join.name: Sin uniones erróneas
rule.wrong-join.why: Las casillas sombreadas son de parejas distintas, así que no se unen.
rule.forced-exit.name: Salida forzada
rule.forced-exit.why: A la casilla sombreada no le sobra ninguna salida, así que su línea usa todas las que quedan.
rule.no-ring.name: Sin anillos
rule.no-ring.why: Unir las casillas sombreadas cerraría un anillo.
rule.ends-meet.name: Los extremos se unen
rule.ends-meet.why: Las dos mitades de una línea se tocan en las casillas sombreadas, así que se unen.
rule.no-u-turn.name: Sin media vuelta
rule.no-u-turn.why: En estos pasatiempos una línea nunca corre junto a sí misma. Descarta todo paso que la obligue a ello.
rule.corner-diagonal.name: Diagonal de giros
rule.corner-diagonal.why: Como ninguna línea corre junto a sí misma, la casilla interior de una curva tiene un número o la misma curva. Una línea solo gira donde la diagonal interior llega a un número.
rule.short-test.name: Prueba corta
rule.short-test.why: Supón que se da un paso, o que no. Si unos pocos pasos obligados atascan una casilla, lo cierto es lo contrario.
rule.blocked-diagonal.name: Diagonal bloqueada
rule.blocked-diagonal.why: Como ninguna línea corre junto a sí misma, las curvas se anidan en diagonal. Si hay líneas o cruces que lo impiden, la línea no puede girar así.
rule.long-test.name: Prueba a fondo
rule.long-test.why: Supón que se da un paso, o que no, y sigue hasta el final. Si una casilla queda atascada, lo cierto es lo contrario.
how-to.taut: "En estos pasatiempos una línea nunca corre junto a sí misma: dos de sus casillas con un lado en común siempre están unidas."
because.other-pair: "{a} es de {x}, y {b} de {y}."
because.same-pair: "{a} y {b} son de {x}, y una línea nunca corre junto a sí misma."
because.u-turn: Unir {a} y {b} pondría {a} en la misma línea que su vecina {c}, y una línea nunca corre junto a sí misma.
because.diagonal: Una curva en {a} abierta hacia {b} se repetiría hasta {b}, donde el borde no le deja sitio.
because.blocked-diagonal: Una curva en {a} abierta hacia {b} se repetiría hasta {b}, donde las líneas y cruces no la permiten.
because.sharp-bend: Una curva cerrada en {a} haría correr la línea junto a sí misma, lo que nunca pasa en estos pasatiempos.
because.pairs-meet: Entonces las líneas de {x} y {y} se juntan en {a}.
because.alongside: Entonces una línea corre junto a sí misma, entre {a} y {b}.
because.bad-bend: Entonces la línea debe girar en {a}, pero las curvas que quedarían dentro no encajan en {b}.
because.doubles-back: Entonces la línea debe correr junto a sí misma en {a}.
because.nested-bends: En estos pasatiempos una línea nunca corre junto a sí misma, así que toda curva rodea una curva igual o un número.
because.blocked-number: Una curva en {a} abierta hacia {b} rodearía el número que hay allí y encerraría su línea.
