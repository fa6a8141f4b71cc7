base: kdp-6x9
description: Amazon KDP paperback, 8.5×11 in, with a wrap cover
trim: 8.5x11 in
margin: 0.65 in
text_size: 11.5 pt
