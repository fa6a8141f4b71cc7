web.stop.pair: Dat getal hoort bij een ander paar.
web.checkerboard: Tellen
web.checkerboard.title: Schaakbordtelling
web.checkerboard.rule: Een lijn gaat om en om door donkere en lichte vakjes. Met twee donkere uiteinden heeft ze één donker vakje meer, met twee lichte één licht.
web.checkerboard.cells: 'Vakjes: {dark} donker, {light} licht.'
web.checkerboard.pairs: 'Paren: {dark} donker, {light} licht, {mixed} gemengd.'
web.checkerboard.sum: 'De lijnen kunnen het bord alleen vullen omdat de verschillen gelijk zijn: {sum}.'
