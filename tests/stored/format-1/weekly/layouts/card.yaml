base: a4
description: A card
trim: 120x170 mm
per_page: 2
