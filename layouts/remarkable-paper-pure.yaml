base: remarkable-2   # the same screen; the toolbar is taken to be the same
description: reMarkable Paper Pure
