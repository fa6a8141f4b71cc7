kind.gated.name: Puertas
kind.zip.name: Línea
kind.gated.rule: Traza una línea de {start} a {end} que pase una vez por cada casilla. Sigue los números en orden.
kind.zip.rule: Traza una línea del 1 al {last} que pase una vez por cada casilla. Sigue los números en orden.
mark.start: S
mark.end: M
how-to.gated: Traza una sola línea de {start} a {end} que pase una sola vez por cada casilla. Avanza siempre a una casilla con un lado en común y cruza las puertas numeradas en orden.
how-to.zip: Traza una sola línea del 1 al número más alto que pase una sola vez por cada casilla. Avanza siempre a una casilla con un lado en común y pasa por los números en orden.
rules.zip: Traza una línea del 1 al número más alto que pase una vez por cada casilla. Sigue los números en orden.
rule.full-cell.name: Casilla llena
rule.full-cell.why: La línea ya ha pasado por esta casilla, así que nada más puede entrar.
rule.two-exits.name: Únicas salidas
rule.two-exits.why: A la casilla sombreada no le sobra ninguna salida, así que la línea usa todas las que quedan.
rule.no-loop.name: Sin bucles
rule.no-loop.why: Unir las casillas sombreadas cerraría un bucle.
rule.early-finish.name: No tan pronto
rule.early-finish.why: Unir las casillas sombreadas terminaría la línea dejando casillas vacías.
rule.in-order.name: En orden
rule.in-order.why: Unir las casillas sombreadas pasaría por los números en desorden.
rule.dead-end.name: Sin callejones
rule.dead-end.why: El paso marcado dejaría la casilla sombreada sin salida.
rule.needed-exit.name: Salida necesaria
rule.needed-exit.why: Sin este paso, las casillas de sus extremos deben usar todas sus otras salidas, y eso deja una casilla atascada.
rule.last-door.name: Última puerta
rule.last-door.why: Los cabos sueltos van en parejas. La zona sombreada usa su última puerta solo si sobra un cabo.
rule.no-split.name: De una pieza
rule.no-split.why: Sin el paso en negrita, la línea no podría cubrir las casillas sombreadas y también el resto.
rule.walled-off.name: Aislado
rule.walled-off.why: Al entrar aquí en la zona sombreada, la línea no llegaría ni al número siguiente ni al anterior.
rule.short-trial.name: Prueba corta
rule.short-trial.why: Supón que se da un paso, o que no. Si unos pocos pasos obligados atascan una casilla, lo cierto es lo contrario.
rule.colour-count.name: Cuenta del damero
rule.colour-count.why: La línea alterna oscuro y claro. Cuenta los cabos de cada color en las casillas sombreadas; solo así se equilibran.
rule.long-trial.name: Prueba larga
rule.long-trial.why: Supón que se da un paso, o que no, y sigue hasta el final. Si una casilla queda atascada, lo cierto es lo contrario.
because.order: Unir {a} y {b} llevaría de {x} directamente a {y}.
because.too-soon: Unir {a} y {b} terminaría la línea dejando casillas libres.
because.out-of-order: Entonces la línea va de {x} directamente a {y}.
because.finished: Entonces la línea termina y sobran casillas.
because.odd-ends: "{a}–{b} es la última puerta de la zona sombreada. Los cabos sueltos se unen por parejas, y tiene {n}: uno debe salir."
because.even-ends: "{a}–{b} es la última puerta de la zona sombreada. Los cabos sueltos se unen por parejas, y tiene {n}: ninguno puede salir."
because.one-door: Solo {a}–{b} une las casillas sombreadas con el resto.
because.two-doors: Solo {a}–{b} y {c}–{d} unen las casillas sombreadas con el resto, y la línea debe entrar y salir.
because.walled-off: La línea en {a} viene de {x} y debe llegar a {y}. No puede hacerlo por {b} y la zona sombreada.
because.walled-off-both: La línea en {a} viene de {x} y debe llegar a {y} o {z}. No puede hacerlo por {b} y la zona sombreada.
