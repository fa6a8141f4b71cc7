kind.masyu.name: Perlas
kind.masyu.rule: "Un circuito por todos los círculos: recto en los blancos con un giro al lado, giro en los negros sin giro al lado."
how-to.masyu: Traza un solo circuito cerrado que pase por todos los círculos. Avanza entre casillas con un lado en común, nunca se cruza y puede dejar casillas vacías. En un círculo blanco sigue recto y gira en la casilla anterior, en la siguiente o en ambas. En un círculo negro gira y atraviesa recto la casilla siguiente por los dos lados.
rule.loop-closed.name: Circuito cerrado
rule.loop-closed.why: El circuito está cerrado, así que no se usa ningún otro paso.
rule.loop-no-branch.name: Sin bifurcaciones
rule.loop-no-branch.why: Una casilla por la que ya pasa el circuito no admite una tercera línea.
rule.loop-dead-end.name: Sin callejones
rule.loop-dead-end.why: Una casilla con una sola entrada queda vacía.
rule.loop-goes-on.name: Una sola salida
rule.loop-goes-on.why: Un extremo suelto al que solo le queda una salida la toma.
rule.white-through.name: A través del blanco
rule.white-through.why: Una línea que entra en un círculo blanco sigue recta.
rule.black-leg.name: Brazo del negro
rule.black-leg.why: Una línea que sale de un círculo negro avanza dos pasos en recto. Es uno de sus dos brazos.
rule.white-blocked.name: Blanco con un lado cerrado
rule.white-blocked.why: Si un lado de un círculo blanco está cerrado, el circuito lo cruza en la otra dirección.
rule.black-blocked.name: Negro sin sitio
rule.black-blocked.why: Si un círculo negro no tiene sitio para dos pasos rectos por un lado, un brazo sale por el opuesto.
rule.black-pair.name: Negro junto a negro
rule.black-pair.why: Los dos círculos son giros, así que ningún brazo los une. Sus brazos salen en sentidos opuestos.
rule.white-turn.name: Giro tras el blanco
rule.white-turn.why: Si la línea no puede girar a un lado de un círculo blanco, gira al otro.
rule.early-loop.name: No cerrar antes de tiempo
rule.early-loop.why: No se puede cerrar un circuito que deje fuera un círculo.
rule.white-row.name: El blanco pide un giro
rule.white-row.why: El circuito no cruza un círculo blanco en una dirección en la que no podría girar a ningún lado.
rule.loop-parity.name: Contar los extremos
rule.loop-parity.why: Los extremos sueltos van por parejas. Una zona solo usa su última salida si tiene un número impar de ellos.
rule.loop-short-what-if.name: Prueba corta
rule.loop-short-what-if.why: Haz una suposición sobre un paso. Si rompe una regla en tres rondas de pasos forzados como mucho, vale lo contrario.
rule.loop-long-what-if.name: Prueba larga
rule.loop-long-what-if.why: Haz una suposición sobre un paso y sigue todos los pasos forzados. Si rompen una regla, vale lo contrario.
because.loop-goes-on: La línea de {a} solo tiene una salida.
because.white-through: La línea atraviesa recta el círculo blanco de {a}.
because.black-leg: Una línea del círculo negro de {a} avanza dos pasos en recto, y ninguna sale por el lado opuesto.
because.white-blocked: Un lado del círculo blanco de {a} está cerrado, así que el circuito lo cruza en la otra dirección.
because.black-blocked: El círculo negro de {a} no tiene sitio para un brazo opuesto a {b}, así que va hacia {b}.
because.black-pair: El círculo negro de {a} tiene un vecino negro en {b}, así que su brazo sale por el lado opuesto.
because.white-turn: La línea que cruza el círculo blanco de {a} no puede girar en {b}, así que gira en {c}.
because.early-loop: Unir {a} y {b} cerraría el circuito dejando fuera círculos o tramos.
because.white-row: Una línea de {b} a {c} por el círculo blanco de {a} no podría girar en ningún extremo.
because.loop-odd-ends: La zona sombreada tiene un número impar de extremos sueltos ({n}), y su última salida va de {a} a {b}.
because.loop-even-ends: La zona sombreada tiene un número par de extremos sueltos ({n}), así que no sobra ninguno para su última salida, de {a} a {b}.
because.loop-too-small: Entonces el circuito se cierra en {a} dejando fuera círculos o tramos.
because.loop-branches: Entonces se juntan tres líneas en {a}.
because.loop-stuck: Entonces la línea de {a} no tiene salida.
because.white-broken: Entonces el circuito no puede cruzar recto el círculo blanco de {a} y girar a su lado.
because.black-broken: Entonces el círculo negro de {a} no puede tener un giro con dos brazos rectos.
