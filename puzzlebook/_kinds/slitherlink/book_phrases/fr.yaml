kind.slitherlink.brief: Une boucle. Chaque nombre compte ses côtés autour de lui.
walk.slitherlink.last: En comptant autour des nombres et des points, on ferme la boucle.
look.three-beside-zero: Le 3 à côté du 0, en {p}.
look.three-diagonal-zero: Le 3 en {p} et le 0 voisin.
look.fence-goes-on: Suivez la ligne près de {a}.
look.fence-enough: Comptez autour du {x} en {p}.
look.fence-needed: Que reste-t-il au {x} en {p} ?
look.threes-beside: Les deux 3, en {p} et {q}.
look.corner-three: Le 3 en {p} est coincé.
look.corner-one: Le 1 en {p} est coincé.
look.threes-diagonal: La diagonale de {p} à {q}.
look.fence-early-loop: Fermée trop tôt près de {a} ?
look.into-three: Une ligne atteint le 3 en {p}.
look.into-one: Une ligne atteint le 1 en {p}.
look.fence-way-out: Par où la ligne quitte {p} ?
look.corner-two: Le 2 en {p} est coincé.
look.into-two: Une ligne atteint le 2 en {p}.
look.fence-zero: Partez du 0 en {p}.
look.fence-inside: '{p} : dedans ou dehors ?'
look.fence-outside: '{p} : dedans ou dehors ?'
look.fence-unlike: '{p} et {q} : dedans ou dehors ?'
look.fence-alike: '{p} et {q} : dedans ou dehors ?'
look.fence-too-small: Pas de petite boucle vers {a}.
look.fence-branches: Pas d’embranchement vers {a}.
look.fence-stuck: Pas d’impasse vers {a}.
look.fence-broken: Que risque le {x} en {p} ?
walk.corner-three: Si aucun autre trait n’atteint son coin, un 3 y prend les deux côtés.
walk.corner-one: Si aucun autre trait n’atteint son coin, un 1 n’y prend aucun côté.
walk.fence-enough: Un nombre servi ne prend plus de trait.
walk.fence-goes-on: Une ligne qui n’a qu’une issue la prend.
walk.fence-zero: Un 0 n’a aucun trait.
hint.try-sides: 'Essayez les côtés de {a}.'
hint.try-sides-watch: 'Essayez les côtés de {a} ; surveillez {b}.'
