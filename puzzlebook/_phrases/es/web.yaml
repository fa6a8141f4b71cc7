web.no_script: Estos pasatiempos necesitan JavaScript.
web.contents: Índice
web.puzzle: Pasatiempo {number}
web.tally: "Resueltos: {done} de {total}"
web.state.done: resuelto
web.state.begun: empezado
web.next: Siguiente
web.finished: Has resuelto todos los pasatiempos.
web.lost: Ese pasatiempo no está en este libro. Aquí están los demás.
web.daily: Reto del día
web.soon: Empieza el {date}
web.streak: "Días seguidos: {count}"
web.weekly: Reto de la semana
web.weeks: "Semanas seguidas: {count}"
web.share: Compartir
web.copy: Copiar
web.copied: Copiado.
web.close: Cerrar
web.undo: Deshacer
web.redo: Rehacer
web.restart: Reiniciar
web.hint: Pista
web.erase: Borrar
web.again: Otra vez
web.time: Tiempo
web.solved: Resuelto en {time}
web.hints: "Pistas: {count}"
web.count.up: Al arrastrar se cuenta hacia arriba.
web.count.down: Al arrastrar se cuenta hacia abajo.
web.stop.wall: Hay una pared en medio.
web.stop.order: Ese número no es el siguiente.
web.stop.crossing: La línea ya pasó por ahí.
web.stop.ended: La línea ha llegado a su final.
web.stop.start: Empieza en una casilla con número.
web.lack.cells: ¡Casi! Aún quedan casillas vacías.
web.lack.links: ¡Casi! La línea debe pasar por todos los rombos.
web.hint.unsure: La tuya puede ser una de varias soluciones. Pulsa Pista otra vez para seguir la del libro.
web.help: Cómo se juega
web.help.lines: Arrastra desde cualquier sitio para dibujar. Los tramos se unen al encontrarse. Retrocede para deshacer, o empieza sobre una línea para borrarla.
web.keys: Teclado
web.keys.move: Las flechas mueven. Espacio baja y levanta el lápiz.
web.keys.slant: Inicio, Re Pág, Fin y Av Pág, o Q, E, Z y C, mueven en diagonal.
web.keys.back: Retroceso da un paso atrás.
web.keys.numbers: Las cifras escriben, Retroceso borra, + y − eligen el sentido.
web.keys.commands: Ctrl+Z deshace, Ctrl+Y rehace, H da una pista.
web.board: Tablero de {rows} filas y {columns} columnas
web.cell.place: fila {row}, columna {column}
web.cell.given: "dado: {number}"
web.cell.empty: vacía
web.cell.line: en la línea que sale de {number}
web.cell.wall: pared hacia {place}
web.cell.link: rombo hacia {place}
web.cell.drawing: lápiz apoyado
web.example: Un ejemplo resuelto
web.best: Récord {time}
web.selected: El texto está seleccionado para copiarlo.
web.left_over: 'Empezado el {date}, sin terminar:'
web.kind: Tipo de pasatiempo
web.level: Nivel
web.practice: Práctica
web.practice.deal: Sacar uno
web.practice.left: 'Sin resolver: {count}'
web.hint.again: Pulsa Pista otra vez para ver la jugada.
web.hint.more: Pulsa Pista otra vez para ver el motivo.
web.hint.taken: Ese paso ya está en el tablero.
web.watch: Ver
web.watch.play: Reproducir
web.watch.pause: Pausa
web.watch.back: Paso anterior
web.watch.on: Paso siguiente
web.watch.step: Paso
web.watch.share: Las reglas de este nivel deciden el {percent} % del tablero.
web.watch.stuck: Estas reglas no llegan más lejos.
web.watch.choice: A partir de aquí puede haber más de una solución.
web.watch.done: Todo el tablero está decidido.
web.message: 'Mensaje oculto: {letters}'
web.keys.labels: Escribe una etiqueta, o su principio si es único.
web.keys.letters: Aquí las letras solo escriben. ? da una pista.
web.cell.letter: letra {letter}
web.cell.joined: línea hacia {place}
web.lack.one-loop: ¡Casi! Debe haber un solo circuito y ninguna otra línea.
web.stop.branch: Una línea nunca se bifurca ni cruza otra. Arrastra sobre ella para borrarla.
web.help.cross: Para marcar por dónde no pasa la línea, toca el lado entre dos casillas, o arrastra con Tachar o con el botón derecho del ratón.
web.help.sides: Toca entre dos puntos para una línea, y otra vez para una cruz. Arrastrar con Tachar o con el botón derecho también tacha.
web.cross: Tachar
web.crossing: Ahora, al arrastrar se tacha por donde no pasa la línea.
web.keys.cross: Mayús con una dirección tacha ese paso, o quita la cruz.
web.cell.crossed: cruz hacia {place}
web.lack.stray: ¡Casi! Sobra un tramo de línea.
web.practice.done: 'Era el último: {kind}, {level}.'
web.stop.given: Esa casilla viene dada y no se puede cambiar.
web.stop.unknown: En este tablero no hay {keys}.
web.hint.look: Mira el lugar sombreado.
web.hint.ways: Cuenta las salidas que quedan en el lugar sombreado.
web.hint.one-way: Desde aquí la línea solo tiene una salida.
web.hint.two-ways: Por aquí debe pasar una línea, y solo quedan dos salidas.
web.hint.granted: Una línea por una cruz gris rompería una regla.
web.hint.touches: '{x} debe tocar a {y}, y solo una casilla vacía lo hace.'
web.hint.reach: Cuenta los pasos desde {y} por casillas vacías. Solo queda una para {x}.
web.hint.which: ¿Qué puede llegar aún a la casilla sombreada?
web.hint.only: Hay que llenarla, y solo un número de los que faltan llega a ella.
web.hint.forced: Eso obliga a los pasos numerados.
web.hint.broken: Con tus marcas, eso rompe una regla en el lugar rojo.
web.hint.mistake: Lo marcado en rojo es un error.
web.hint.rub: Pulsa Pista otra vez para quitar todo lo incorrecto.
web.hint.mended: Todo lo que queda está bien.
web.hint.followed: Lo que queda coincide con la solución del libro.
web.hint.extended: Por aquí se sigue.
