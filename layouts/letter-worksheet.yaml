base: a4-worksheet
description: US Letter worksheets, with a separate answer key
trim: letter
