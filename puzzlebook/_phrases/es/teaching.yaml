hint.place: Fíjate bien en {a}.
hint.number: ¿Dónde puede ir {x}?
hint.try: Prueba cada camino en {a}.
hint.try-first: Prueba {a}.
hint.try-watch: Prueba en {a} y vigila {b}.
hint.which-way: ¿Por dónde desde {a}? Vigila {b}.
hint.try-number: Prueba cada sitio para {x}.
hint.try-number-watch: Prueba con {x} y vigila {a}.
hint.goes-in: '{x} va en {a}.'
hint.holds: En {a} tiene que ir {x}.
hint.not-in: '{x} no va en {a}.'
hint.join: Une {a} con {b}.
hint.instead: De {a} ve a {b}, no a {c}.
hint.turn: Gira en {b}, de {a} a {c}.
hint.straight: Ve recto de {a} a {c}.
hint.draw: Traza {links}.
hint.cross: Descarta {links}.
hints.first: Dónde mirar
hints.hardest: Un paso
hints.look-intro: Para cuando se acaben las jugadas obvias. Si no basta, «{title}» da la jugada.
hints.step-intro: Una jugada segura para cada pasatiempo. Hazla y sigue desde ahí.
hints.cells: C4 es la casilla de la columna C, fila 4.
lessons.small: Aquí tienes uno pequeño, resuelto.
lessons.harder: Cuando no basta con eso
hints.key: 'Lo discontinuo es solo una prueba: empieza en ? y falla en !'
look.two-exits: Cuenta las salidas de {a}.
look.one-exit: ¿Por dónde seguir desde {a}?
look.loop: ¿Cerraría {a} un bucle?
look.dead-end: Deja una salida a {a}.
look.no-way-on: No encierres la línea en {a}.
look.branch: Evita una bifurcación en {a}.
look.closed: Cuidado con un bucle en {a}.
walk.corner: Una esquina solo tiene dos salidas, así que la línea usa ambas.
walk.two-exits: A una casilla sombreada solo le quedan dos salidas, y la línea usa ambas.
walk.one-exit: Desde una casilla sombreada solo hay un camino.
walk.not.loop: Unir {a} con {b} cerraría un bucle, así que la línea va por el otro lado.
walk.likewise: Igual con {x}.
walk.last: El resto sale del mismo modo.
