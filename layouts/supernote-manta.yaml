base: remarkable-2
description: Supernote Manta
trim: 1920x2560 at 300 ppi
toolbar: top         # by owners' reports of earlier Supernotes
toolbar_size: 10 mm
