web.stop.white: Durch einen weißen Kreis geht es geradeaus.
web.stop.black: Auf einem schwarzen Kreis knickt der Weg ab.
web.clash.white: Direkt vor oder nach dem markierten weißen Kreis muss ein Knick sein.
web.clash.black: Auf beiden Seiten des markierten schwarzen Kreises muss es geradeaus gehen.
web.lack.pearls: Der Rundweg ist geschlossen, muss aber durch jeden Kreis führen.
web.cell.white: weißer Kreis
web.cell.black: schwarzer Kreis
