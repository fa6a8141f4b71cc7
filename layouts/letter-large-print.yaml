base: a4-large-print
description: US Letter in large print
trim: letter
