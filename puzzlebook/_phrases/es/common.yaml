kind.gated.name: Puertas
kind.zip.name: Línea
kind.hidato.name: Hidoku
kind.numbrix.name: Camino de números
kind.numberlink.name: Numberlink
kind.gated.rule: Una sola línea de {start} a {end} por todas las casillas, pasando las puertas en orden.
kind.zip.rule: Una sola línea por todas las casillas, del 1 al {last} en orden.
kind.hidato.rule: Escribe del 1 al {last} de modo que cada número toque al siguiente, por un lado o una esquina.
kind.numbrix.rule: Escribe del 1 al {last} de modo que cada número comparta un lado con el siguiente.
kind.numberlink.rule: Une cada pareja. Las líneas nunca se cruzan y se usan todas las casillas.
level.easy: Fácil
level.medium: Medio
level.hard: Difícil
level.expert: Experto
level.search: Más que experto
mark.start: S
mark.end: M
