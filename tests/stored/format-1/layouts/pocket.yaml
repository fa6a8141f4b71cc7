base: a4
description: A small sheet
trim: 148x210 mm
margin: 10 mm
min_cell: 7 mm
solutions_per_page: 4
