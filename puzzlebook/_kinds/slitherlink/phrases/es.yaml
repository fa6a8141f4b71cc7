kind.slitherlink.name: Cercas
kind.slitherlink.rule: Une los puntos en un solo circuito. Cada número dice cuántos lados de su casilla usa.
how-to.slitherlink: Une puntos vecinos, en horizontal o en vertical, hasta formar un solo circuito cerrado que no se ramifica ni se toca. Un número dice cuántos de los cuatro lados de su casilla forman parte del circuito. Una casilla sin número puede tener cualquier cantidad. Ayuda poner una crucecita donde no pueda ir una línea.
rule.fence-closed.name: Circuito cerrado
rule.fence-closed.why: El circuito está cerrado, así que no se usa ningún otro lado.
rule.fence-no-branch.name: Sin ramales
rule.fence-no-branch.why: Un punto con dos líneas no admite una tercera.
rule.fence-dead-end.name: Sin callejones
rule.fence-dead-end.why: Un punto con una sola entrada queda vacío.
rule.three-beside-zero.name: 3 junto a un 0
rule.three-beside-zero.why: Un 0 no tiene líneas, así que un 3 a su lado usa sus otros tres lados.
rule.three-diagonal-zero.name: 3 en diagonal a un 0
rule.three-diagonal-zero.why: Ninguna línea bordea un 0, así que un 3 en diagonal usa los dos lados de su punto común.
rule.fence-goes-on.name: Una sola salida
rule.fence-goes-on.why: Un extremo suelto con una sola salida la toma.
rule.fence-enough.name: Líneas completas
rule.fence-enough.why: Si un número ya tiene todas sus líneas, sus otros lados llevan una cruz.
rule.fence-needed.name: Todos los lados que quedan
rule.fence-needed.why: Un número al que le quedan los lados justos los usa todos.
rule.threes-beside.name: Dos 3 juntos
rule.threes-beside.why: Dos 3 juntos tienen una línea entre ellos y otra en cada extremo, como tres peldaños de una escalera.
rule.corner-three.name: 3 en un rincón
rule.corner-three.why: En un rincón el circuito usa los dos lados o ninguno. A un 3 solo le sobra uno, así que usa los dos.
rule.corner-one.name: 1 en un rincón
rule.corner-one.why: En un rincón el circuito usa los dos lados o ninguno. Un 1 no puede usar los dos, así que no usa ninguno.
rule.threes-diagonal.name: Dos 3 en diagonal
rule.threes-diagonal.why: Dos 3 en diagonal usan cada uno sus dos lados más lejanos, aunque haya doses entre ellos.
rule.fence-early-loop.name: No cerrar antes de tiempo
rule.fence-early-loop.why: No se cierra el circuito mientras quede fuera otra línea o a un número le falte una.
rule.into-three.name: Línea hacia un 3
rule.into-three.why: Una línea que llega a la esquina de un 3 sigue por él, y los dos lados opuestos son líneas.
rule.into-one.name: Línea hacia un 1
rule.into-one.why: Una línea que debe seguir por un 1 es su única línea, así que se tachan los dos lados opuestos.
rule.fence-way-out.name: Salida por la esquina
rule.fence-way-out.why: Si un número usa solo uno de los dos lados de una esquina, de ella sale una sola línea.
rule.corner-two.name: 2 en un rincón
rule.corner-two.why: Un 2 en un rincón usa los dos lados de allí o los otros dos. Siempre sale una línea de cada esquina vecina.
rule.into-two.name: Línea hacia un 2
rule.into-two.why: Una línea que llega a la esquina de un 2 solo puede usar allí un lado, así que otro queda enfrente.
rule.inside-outside.name: Dentro y fuera
rule.inside-outside.why: Cada línea que cruzas te mete en el circuito o te saca de él. Solo una línea separa dentro de fuera.
rule.fence-short-what-if.name: Prueba corta
rule.fence-short-what-if.why: Prueba un lado. Si rompe una regla en tres rondas de pasos forzados, vale lo contrario.
rule.fence-long-what-if.name: Prueba larga
rule.fence-long-what-if.why: Prueba un lado y sigue los pasos forzados hasta el final. Si rompen una regla, vale lo contrario.
because.three-beside-zero: El 3 de {p} no puede usar el lado que comparte con el 0 de {q}.
because.three-diagonal-zero: El 3 de {p} necesita un lado en el punto que comparte con el 0 de {q}, y allí la línea solo puede rodear el 3.
because.fence-goes-on: La línea en {a} solo tiene una salida.
because.fence-enough: El {x} de {p} ya tiene todas sus líneas.
because.fence-needed: El {x} de {p} necesita todos los lados que le quedan.
because.threes-beside: 'Los 3 de {p} y {q} están juntos: forman peldaños, y el del medio no sigue recto.'
because.corner-three: Las dos salidas de una esquina del 3 de {p} están cerradas, y no le sobran los dos lados de allí.
because.corner-one: 'Las dos salidas de una esquina del 1 de {p} están cerradas: una línea allí traería otra.'
because.threes-diagonal: Los 3 de {p} y {q} están en diagonal, a lo sumo con doses en medio. Cada uno usa sus dos lados lejanos.
because.fence-early-loop: Unir la línea en {a} con su otro extremo cerraría el circuito cuando aún hacen falta líneas en otra parte.
because.into-three: Una línea llega a una esquina del 3 de {p}. Debe seguir por el 3, que necesita también los dos lados opuestos.
because.into-one: Una línea llega a una esquina del 1 de {p} y solo puede seguir por él. Eso completa el 1.
because.fence-way-out: El {x} de {p} usa solo uno de dos lados que se tocan, así que del punto entre ellos sale una sola línea.
because.corner-two: 'El 2 de {p} está arrinconado: usa los dos lados de allí o los otros dos. Siempre sale una línea de cada esquina vecina.'
because.into-two: Una línea llega a una esquina del 2 de {p}, lo que le deja un lado allí y uno de los dos opuestos.
because.fence-zero: El 0 de {p} no tiene líneas.
because.fence-inside: El camino sombreado del borde a {p} cruza un número impar de líneas ({n}), así que está dentro del circuito.
because.fence-outside: El camino sombreado del borde a {p} cruza un número par de líneas ({n}), así que está fuera del circuito.
because.fence-unlike: De {p} a {q}, por las casillas sombreadas y si hace falta por fuera, cruzas un número impar de líneas ({n}). Una está dentro y la otra fuera.
because.fence-alike: De {p} a {q}, por las casillas sombreadas y si hace falta por fuera, cruzas un número par de líneas ({n}). Las dos están del mismo lado.
because.fence-too-small: Entonces el circuito se cierra en {a} dejando fuera otras líneas.
because.fence-branches: Entonces se juntan tres líneas en {a}.
because.fence-stuck: Entonces la línea en {a} no tiene salida.
because.fence-broken: Entonces el {x} de {p} no puede tener las líneas justas.
