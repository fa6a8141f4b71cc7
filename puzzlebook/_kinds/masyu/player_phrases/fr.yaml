web.help.loop: Glissez depuis n’importe quelle case pour tracer. Revenez en arrière pour annuler, ou partez le long d’une ligne pour l’effacer.
web.hint.loop: Voici la suite de la boucle.
web.stop.branch: La boucle ne se divise ni ne se croise.
web.stop.white: La boucle traverse un cercle blanc tout droit.
web.stop.black: La boucle tourne sur un cercle noir.
web.clash.white: La boucle doit tourner juste avant ou juste après le cercle blanc marqué.
web.clash.black: La boucle doit aller tout droit des deux côtés du cercle noir marqué.
web.lack.pearls: La boucle est fermée, mais elle doit passer par tous les cercles.
web.lack.one-loop: Presque ! Il faut une seule boucle, sans autre ligne.
web.cell.white: cercle blanc
web.cell.black: cercle noir
