web.stop.white: El circuito pasa recto por un círculo blanco.
web.stop.black: El circuito gira en un círculo negro.
web.clash.white: El circuito debe girar justo antes o después del círculo blanco marcado.
web.clash.black: El circuito debe seguir recto a ambos lados del círculo negro marcado.
web.lack.pearls: El circuito está cerrado, pero debe pasar por todos los círculos.
web.cell.white: círculo blanco
web.cell.black: círculo negro
