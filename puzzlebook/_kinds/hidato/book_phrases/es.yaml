kind.hidato.brief: Cuenta de casilla en casilla, también en diagonal.
kind.numbrix.brief: Cuenta de casilla en casilla, solo por los lados.
look.linked: Sigue el enlace desde {x}.
look.between: ¿Qué toca a {y} y a {z}?
look.last-neighbour: ¿Qué queda libre junto a {x}?
look.taut: Cuenta los pasos de {y} a {z}.
look.beside: Sal de {y} sin alejarte de {z}.
look.cornered: ¿Cómo se entra y sale de {a}?
look.way: Busca el camino de {y} a {z}.
look.only-number: ¿Qué puede llegar aún a {a}?
look.corridor: ¿Con qué puede unirse {a}?
look.pair: ¿Dónde pueden ir {x} y {y}?
look.last-cell: Deja a {x} entrada y salida.
look.last-number: ¿Qué puede pasar por {a}?
look.no-way: 'Prueba {number}: ¿llega {x} a {y}?'
look.no-cell: Pon {number} y deja sitio a {x}.
walk.between: Solo {a} toca a {y} y a {z}, así que lleva {x}.
walk.last-neighbour: Junto a {x} solo queda libre {a}, así que ahí va {number}.
walk.taut: De {y} a {z} no sobra ningún paso, así que {x} va en {a}.
