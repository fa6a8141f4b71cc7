web.stop.pair: That number belongs to another pair.
web.checkerboard: Count
web.checkerboard.title: Checkerboard count
web.checkerboard.rule: A line takes dark and light cells in turn. With two dark ends it has one more dark cell, and with two light ends one more light cell.
web.checkerboard.cells: 'Cells: {dark} dark, {light} light.'
web.checkerboard.pairs: 'Pairs: {dark} dark, {light} light, {mixed} with one end of each.'
web.checkerboard.sum: 'Lines can fill the board only because the differences agree: {sum}.'
