web.stop.white: La boucle traverse un cercle blanc tout droit.
web.stop.black: La boucle tourne sur un cercle noir.
web.clash.white: La boucle doit tourner juste avant ou juste après le cercle blanc marqué.
web.clash.black: La boucle doit aller tout droit des deux côtés du cercle noir marqué.
web.lack.pearls: La boucle est fermée, mais elle doit passer par tous les cercles.
web.cell.white: cercle blanc
web.cell.black: cercle noir
