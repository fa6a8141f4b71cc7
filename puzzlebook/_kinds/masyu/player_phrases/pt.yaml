web.stop.white: O circuito passa reto por um círculo branco.
web.stop.black: O circuito vira num círculo preto.
web.clash.white: O circuito tem de virar logo antes ou depois do círculo branco marcado.
web.clash.black: O circuito tem de seguir reto dos dois lados do círculo preto marcado.
web.lack.pearls: O circuito está fechado, mas tem de passar por todos os círculos.
web.cell.white: círculo branco
web.cell.black: círculo preto
