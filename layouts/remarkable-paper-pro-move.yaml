base: remarkable-2
description: reMarkable Paper Pro Move
trim: 954x1696 at 264 ppi
toolbar: top         # the edge is unconfirmed; the top costs the board no width
toolbar_size: 13 mm
margin: 6 mm
text_size: 9.5 pt
colour: true
