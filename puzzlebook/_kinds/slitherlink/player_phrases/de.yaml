web.clash.many-sides: Die markierte Zahl hat zu viele Linien.
web.clash.few-sides: Der markierten Zahl bleiben zu wenige Seiten.
