kind.hidato.name: Hidoku
kind.numbrix.name: Camino de números
kind.hidato.rule: Escribe del 1 al {last} de modo que cada número toque al siguiente, por un lado o una esquina.
kind.numbrix.rule: Escribe del 1 al {last} de modo que cada número comparta un lado con el siguiente.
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
