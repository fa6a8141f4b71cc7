kind.numberlink.name: Numberlink
kind.numberlink.rule: Une cada pareja. Las líneas nunca se cruzan y se usan todas las casillas.
how-to.numberlink: Une cada pareja de números iguales con una línea. Las líneas avanzan entre casillas con un lado en común y nunca se cruzan ni se ramifican. Al terminar, todas las casillas están ocupadas.
how-to.no-fill: Donde se indique, pueden quedar casillas vacías.
rules.no-fill: Une cada pareja. Las líneas no se cruzan y pueden quedar casillas vacías.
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
rule.no-u-turn.why: Con el paso marcado, una línea correría junto a sí misma en las casillas sombreadas.
rule.corner-diagonal.name: Diagonal de giros
rule.corner-diagonal.why: Los giros se encajan en diagonal hasta un número. La diagonal sombreada no lleva a ninguno, así que la línea no puede girar así.
rule.short-test.name: Prueba corta
rule.short-test.why: Prueba lo contrario de esta marca. En tres rondas de pasos forzados como mucho, una casilla sombreada se atasca.
rule.blocked-diagonal.name: Diagonal bloqueada
rule.blocked-diagonal.why: Los giros se encajan en diagonal hasta un número. La diagonal sombreada se bloquea antes, así que la línea no puede girar así.
rule.long-test.name: Prueba a fondo
rule.long-test.why: Prueba lo contrario de esta marca y aplica todas las reglas hasta que una casilla sombreada se atasque.
