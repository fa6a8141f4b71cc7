kind.hidato.brief: Comptez de case en case, même en diagonale.
kind.numbrix.brief: Comptez de case en case, par les côtés seulement.
look.linked: Suivez le lien depuis {x}.
look.between: Qui touche à la fois {y} et {z} ?
look.last-neighbour: Que reste-t-il à côté de {x} ?
look.taut: Comptez les pas de {y} à {z}.
look.beside: Quittez {y} en visant {z}.
look.cornered: Comment traverser {a} ?
look.way: Cherchez la voie de {y} à {z}.
look.only-number: Qui peut encore atteindre {a} ?
look.corridor: À quoi {a} peut-elle se relier ?
look.pair: Où peuvent aller {x} et {y} ?
look.last-cell: Laissez à {x} entrée et sortie.
look.last-number: Qui peut passer par {a} ?
look.no-way: 'Essayez {number} : {x} atteint {y} ?'
look.no-cell: Placez {number} sans gêner {x}.
walk.between: 'Seule {a} touche {y} et {z} : elle contient {x}.'
walk.last-neighbour: 'Seule {a} est encore libre à côté de {x} : {number} y va.'
walk.taut: 'De {y} à {z}, aucun pas à perdre : {x} va en {a}.'
