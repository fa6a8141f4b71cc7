base: a4
description: US Letter, for a home or office printer
trim: letter
