web.stop.placed: Il ne manque aucun nombre à côté de celui-ci.
web.help.numbers: Glissez depuis un nombre pour écrire les suivants, ou touchez une case et tapez. La touche +1 inverse le sens du comptage. Revenez en arrière pour annuler.
web.clash.twice: Ce qui est en rouge figure deux fois dans la grille.
web.clash.apart: Ce qui est en rouge ne touche pas le précédent ou le suivant.
