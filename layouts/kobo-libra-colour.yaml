base: kobo-elipsa
description: Kobo Libra Colour
trim: 1264x1680 at 300 ppi
margin: 6 mm
text_size: 9.5 pt
colour: true
