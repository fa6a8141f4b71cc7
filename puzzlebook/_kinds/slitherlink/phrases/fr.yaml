kind.slitherlink.name: Clôtures
kind.slitherlink.rule: Reliez les points en une seule boucle. Chaque nombre dit combien de côtés de sa case elle emprunte.
how-to.slitherlink: Reliez des points voisins, à l’horizontale ou à la verticale, en une seule boucle fermée qui ne se divise ni ne se touche. Un nombre dit combien des quatre côtés de sa case font partie de la boucle. Une case sans nombre est libre. Il est utile de mettre une petite croix là où aucun trait ne peut passer.
rule.fence-closed.name: Boucle fermée
rule.fence-closed.why: 'La boucle est fermée : aucun autre côté ne sert.'
rule.fence-no-branch.name: Pas d’embranchement
rule.fence-no-branch.why: Un point qui a deux traits n’en reçoit pas de troisième.
rule.fence-dead-end.name: Pas d’impasse
rule.fence-dead-end.why: Un point qui n’a qu’une entrée reste vide.
rule.three-beside-zero.name: 3 à côté d’un 0
rule.three-beside-zero.why: 'Un 0 n’a aucun trait : un 3 voisin prend ses trois autres côtés.'
rule.three-diagonal-zero.name: 3 en diagonale d’un 0
rule.three-diagonal-zero.why: 'Aucun trait ne longe un 0 : un 3 en diagonale prend les deux côtés de leur point commun.'
rule.fence-goes-on.name: Une seule issue
rule.fence-goes-on.why: Une extrémité libre qui n’a plus qu’une issue la prend.
rule.fence-enough.name: Assez de traits
rule.fence-enough.why: Quand un nombre a tous ses traits, ses autres côtés reçoivent une croix.
rule.fence-needed.name: Tous les côtés restants
rule.fence-needed.why: Un nombre à qui il reste juste assez de côtés les prend tous.
rule.threes-beside.name: Deux 3 côte à côte
rule.threes-beside.why: Deux 3 côte à côte ont un trait entre eux et un à chaque bout, comme trois barreaux d’une échelle.
rule.corner-three.name: 3 dans un coin
rule.corner-three.why: 'Dans un coin, la boucle prend les deux côtés ou aucun. Un 3 ne peut en laisser qu’un : il prend les deux.'
rule.corner-one.name: 1 dans un coin
rule.corner-one.why: 'Dans un coin, la boucle prend les deux côtés ou aucun. Un 1 ne peut prendre les deux : il n’en prend aucun.'
rule.threes-diagonal.name: Deux 3 en diagonale
rule.threes-diagonal.why: Deux 3 en diagonale prennent chacun leurs deux côtés les plus éloignés, même avec des 2 entre eux.
rule.fence-early-loop.name: Pas de boucle trop tôt
rule.fence-early-loop.why: La boucle ne doit pas être fermée tant qu’elle oublie un trait ou qu’il en manque un à un nombre.
rule.into-three.name: Ligne vers un 3
rule.into-three.why: Une ligne qui atteint le coin d’un 3 doit le longer, et les deux côtés opposés sont des traits.
rule.into-one.name: Ligne vers un 1
rule.into-one.why: 'Une ligne qui doit longer un 1 est son seul trait : les deux côtés opposés sont barrés.'
rule.fence-way-out.name: Sortie par un coin
rule.fence-way-out.why: Si un nombre prend un seul des deux côtés d’un coin, une seule ligne sort de ce coin.
rule.corner-two.name: 2 dans un coin
rule.corner-two.why: Un 2 dans un coin y prend les deux côtés, ou les deux autres. Une ligne sort donc de chaque coin voisin.
rule.into-two.name: Ligne vers un 2
rule.into-two.why: 'Une ligne qui atteint le coin d’un 2 n’y prend qu’un côté : un autre se trouve à l’opposé.'
rule.inside-outside.name: Dedans et dehors
rule.inside-outside.why: Chaque trait franchi fait entrer dans la boucle ou en sortir. Seul un trait sépare le dedans du dehors.
rule.fence-short-what-if.name: Essai court
rule.fence-short-what-if.why: Essayez un côté. Si une règle est enfreinte en trois tours de pas forcés, c’est le contraire qui est vrai.
rule.fence-long-what-if.name: Essai long
rule.fence-long-what-if.why: Essayez un côté et suivez les pas forcés jusqu’au bout. S’ils enfreignent une règle, c’est le contraire qui est vrai.
because.three-beside-zero: Le 3 en {p} ne peut pas prendre le côté qu’il partage avec le 0 en {q}.
because.three-diagonal-zero: Le 3 en {p} a besoin d’un côté au point qu’il partage avec le 0 en {q}, et la ligne ne peut y tourner qu’autour du 3.
because.fence-goes-on: La ligne en {a} n’a qu’une issue.
because.fence-enough: Le {x} en {p} a tous ses traits.
because.fence-needed: Le {x} en {p} a besoin de tous les côtés qui lui restent.
because.threes-beside: 'Les 3 en {p} et {q} sont côte à côte : ils forment des barreaux, et celui du milieu ne se prolonge pas.'
because.corner-three: Les deux issues d’un coin du 3 en {p} sont fermées, et il ne peut y laisser les deux côtés.
because.corner-one: 'Les deux issues d’un coin du 1 en {p} sont fermées : un trait y en amènerait un second.'
because.threes-diagonal: Les 3 en {p} et {q} sont en diagonale, séparés tout au plus par des 2. Chacun prend ses deux côtés éloignés.
because.fence-early-loop: Relier la ligne en {a} à son autre bout fermerait la boucle alors qu’il faut encore des traits ailleurs.
because.into-three: Une ligne atteint un coin du 3 en {p}. Elle doit longer le 3, qui a aussi besoin des deux côtés opposés.
because.into-one: Une ligne atteint un coin du 1 en {p} et ne peut que le longer. Le 1 est alors servi.
because.fence-way-out: 'Le {x} en {p} prend un seul de deux côtés qui se touchent : une seule ligne sort donc de leur point commun.'
because.corner-two: 'Le 2 en {p} est coincé : il prend les deux côtés du coin ou les deux autres. Une ligne sort donc de chaque coin voisin.'
because.into-two: Une ligne atteint un coin du 2 en {p}, ce qui lui laisse un côté ici et l’un des deux opposés.
because.fence-zero: Le 0 en {p} n’a aucun trait.
because.fence-inside: 'Le chemin grisé du bord à {p} franchit un nombre impair de traits ({n}) : la case est dans la boucle.'
because.fence-outside: 'Le chemin grisé du bord à {p} franchit un nombre pair de traits ({n}) : la case est hors de la boucle.'
because.fence-unlike: De {p} à {q}, par les cases grisées et au besoin par l’extérieur, on franchit un nombre impair de traits ({n}). L’une est dedans, l’autre dehors.
because.fence-alike: De {p} à {q}, par les cases grisées et au besoin par l’extérieur, on franchit un nombre pair de traits ({n}). Elles sont du même côté de la boucle.
because.fence-too-small: Alors la boucle se ferme en {a} en oubliant d’autres traits.
because.fence-branches: Alors trois traits se rejoignent en {a}.
because.fence-stuck: Alors la ligne en {a} n’a plus d’issue.
because.fence-broken: Alors le {x} en {p} ne peut pas avoir le bon nombre de traits.
