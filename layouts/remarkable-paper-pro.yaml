base: remarkable-2
description: reMarkable Paper Pro
trim: 1620x2160 at 229 ppi
toolbar_size: 13 mm
margin: 10 mm
text_size: 12 pt
colour: true
