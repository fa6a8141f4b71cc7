kind.hidato.name: Hidoku
kind.numbrix.name: Camino de números
kind.hidato.rule: Llena todas las casillas con los números del 1 al {last}. Cada número toca al siguiente, por un lado o una esquina.
kind.numbrix.rule: Llena todas las casillas con los números del 1 al {last}. Cada número comparte un lado con el siguiente.
how-to.hidato: Escribe un número en cada casilla vacía para formar una cadena continua del 1 al más alto. Cada número toca al siguiente por un lado o por una esquina.
how-to.numbrix: Escribe un número en cada casilla vacía para formar una cadena continua del 1 al más alto. Cada número comparte un lado con el siguiente.
rules.hidato: Completa los números de modo que cada uno toque al siguiente por un lado o una esquina.
rules.numbrix: Completa los números de modo que cada uno comparta un lado con el siguiente.
rule.given-link.name: Enlace dado
rule.given-link.why: El enlace marcado une dos números consecutivos, así que el {number} va en su otro extremo.
rule.gap-of-one.name: Hueco de uno
rule.gap-of-one.why: Solo una casilla vacía toca a la vez el número anterior al {number} y el siguiente.
rule.last-free-cell.name: Última casilla libre
rule.last-free-cell.why: Al número sombreado solo le queda una vecina vacía, así que el {number} va ahí.
rule.taut-run.name: Tramo tenso
rule.taut-run.why: Los números sombreados están tan lejos que no sobra ningún paso, y eso deja una sola casilla para el {number}.
rule.one-cell.name: Una casilla para un número
rule.one-cell.why: Cuenta los pasos desde los números sombreados. Solo una casilla vacía está lo bastante cerca para el {number}.
rule.cornered-cell.name: Casilla acorralada
rule.cornered-cell.why: Esta casilla solo tiene dos accesos, así que el camino usa ambos y el {number} va aquí.
rule.detour.name: Rodeo
rule.detour.why: El camino debe rodear las casillas llenas, y entonces solo una casilla queda a la distancia justa para el {number}.
rule.one-number.name: Un número para una casilla
rule.one-number.why: Hay que llenar la casilla sombreada, y de todos los números que faltan solo el {number} llega a ella.
rule.both-sides.name: Entrar y salir
rule.both-sides.why: El camino no puede salir de una casilla por donde entró. Compruébalo en las casillas sombreadas, y el {number} tiene que ir aquí.
rule.corridor.name: Pasillo
rule.corridor.why: Una casilla con solo dos vecinas utilizables se une a ambas. Síguelo por las casillas sombreadas, y el {number} tiene que ir aquí.
rule.number-pair.name: Dos números, dos casillas
rule.number-pair.why: Dos números que faltan necesitan las mismas dos casillas de las sombreadas. Ningún otro puede usarlas, así que el {number} tiene que ir aquí.
rule.number-what-if.name: ¿Y si…?
rule.number-what-if.why: Hay dos casillas para el {number}. Prueba la de trazo discontinuo y te atascarás en las casillas sombreadas.
rule.number-long-what-if.name: Una prueba más larga
rule.number-long-what-if.why: Prueba el {number} donde aparece con trazo discontinuo y sigue por las casillas sombreadas. Te atascas, así que va en la casilla que queda.
labels.hidato: Llena todas las casillas vacías de modo que cada una toque a la siguiente, por un lado o una esquina.
labels.numbrix: Llena todas las casillas vacías de modo que cada una comparta un lado con la siguiente.
labels.count: "Cuenta de {step} en {step}: {labels}"
labels.count-back: "Cuenta hacia atrás de {step} en {step}: {labels}"
labels.alphabet: "Sigue el alfabeto: {labels}"
labels.list: "Sigue este orden: {labels}."
because.linked: "{a} está unida a {x}."
because.between: Solo {a} toca a la vez {y} y {z}.
because.last-neighbour: "{a} es la última casilla vacía junto a {x}."
because.taut: De {y} a {z} hay {n} pasos, y no sobra ninguno.
because.beside: "{x} debe tocar {y} y estar como mucho a {n} pasos de {z}."
because.reach: "{x} debe estar como mucho a {n} pasos de {y} y a {m} de {z}."
because.reach-one: Solo una casilla vacía está lo bastante cerca de {y}.
because.cornered: Los únicos accesos a {a} son {b}, y en uno está {x}.
because.way: Todo camino de {y} a {z} en {n} pasos, por casillas vacías, pone {x} en la misma casilla.
because.way-one: Todo camino desde {y}, por casillas vacías, pone {x} en la misma casilla.
because.only-cell: "{x} solo cabe en una casilla."
because.only-number: Hay que llenar {a}, y solo {x} puede llegar.
because.options: Las únicas casillas posibles para {x} son {a}.
because.both-sides: Con {x} en {a}, tanto {y} como {z} necesitarían {b}.
because.no-return: El camino no puede ir de {b} a {a} y volver enseguida.
because.corridor: "{a} solo puede unirse con {b}."
because.pair: "{x} y {y} se reparten {a}, así que ahí no va nada más."
because.last-cell: Queda una casilla para {x}.
because.last-number: Ahora solo {x} puede llegar a {a}.
because.no-cell: Entonces no queda casilla para {x}, entre {y} y {z}.
because.no-way: Entonces {x} no puede llegar a {y} en {n} pasos.
because.run-stuck: Entonces el camino por {x}, en {a}, no se puede completar.
because.no-number: Entonces nada puede llegar a {a}.
labels.letters: abcdefghijklmnñopqrstuvwxyz
