web.stop.white: L’anello attraversa dritto un cerchio bianco.
web.stop.black: L’anello curva su un cerchio nero.
web.clash.white: L’anello deve curvare subito prima o subito dopo il cerchio bianco segnato.
web.clash.black: L’anello deve andare dritto ai due lati del cerchio nero segnato.
web.lack.pearls: L’anello è chiuso, ma deve passare per tutti i cerchi.
web.cell.white: cerchio bianco
web.cell.black: cerchio nero
