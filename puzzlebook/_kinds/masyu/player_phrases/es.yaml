web.help.loop: Arrastra desde cualquier casilla para dibujar. Retrocede para deshacer, o empieza sobre una línea para borrarla.
web.hint.loop: Aquí tienes otro tramo del circuito.
web.stop.branch: El circuito no se ramifica ni se cruza.
web.stop.white: El circuito pasa recto por un círculo blanco.
web.stop.black: El circuito gira en un círculo negro.
web.clash.white: El circuito debe girar justo antes o después del círculo blanco marcado.
web.clash.black: El circuito debe seguir recto a ambos lados del círculo negro marcado.
web.lack.pearls: El circuito está cerrado, pero debe pasar por todos los círculos.
web.lack.one-loop: ¡Casi! Debe haber un solo circuito y ninguna otra línea.
web.cell.white: círculo blanco
web.cell.black: círculo negro
