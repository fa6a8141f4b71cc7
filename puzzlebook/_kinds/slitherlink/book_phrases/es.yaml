kind.slitherlink.brief: Un circuito. Cada número cuenta los lados que lo rodean.
walk.slitherlink.last: Contando en los números y en los puntos se cierra el circuito.
look.three-beside-zero: El 3 junto al 0, en {p}.
look.three-diagonal-zero: El 3 de {p} y el 0 cercano.
look.fence-goes-on: Sigue la línea cerca de {a}.
look.fence-enough: Cuenta en el {x} de {p}.
look.fence-needed: ¿Qué le queda al {x} de {p}?
look.threes-beside: Los dos 3, en {p} y {q}.
look.corner-three: El 3 de {p} está arrinconado.
look.corner-one: El 1 de {p} está arrinconado.
look.threes-diagonal: La diagonal de {p} a {q}.
look.fence-early-loop: ¿Se cierra antes cerca de {a}?
look.into-three: Una línea llega al 3 de {p}.
look.into-one: Una línea llega al 1 de {p}.
look.fence-way-out: ¿Cómo sale la línea de {p}?
look.corner-two: El 2 de {p} está arrinconado.
look.into-two: Una línea llega al 2 de {p}.
look.fence-zero: Empieza por el 0 de {p}.
look.fence-inside: ¿{p} está dentro o fuera?
look.fence-outside: ¿{p} está dentro o fuera?
look.fence-unlike: '{p} y {q}: ¿dentro o fuera?'
look.fence-alike: '{p} y {q}: ¿dentro o fuera?'
look.fence-too-small: Evita cerrar cerca de {a}.
look.fence-branches: Evita un ramal cerca de {a}.
look.fence-stuck: Evita un callejón cerca de {a}.
look.fence-broken: ¿Qué estropea el {x} de {p}?
walk.corner-three: Si ninguna otra línea llega a su esquina, un 3 usa los dos lados de allí.
walk.corner-one: Si ninguna otra línea llega a su esquina, un 1 no usa ningún lado de allí.
walk.fence-enough: Un número completo no admite más líneas.
walk.fence-goes-on: Una línea con una sola salida la toma.
walk.fence-zero: Un 0 no tiene líneas.
hint.try-sides: 'Prueba los lados de {a}.'
hint.try-sides-watch: 'Prueba los lados de {a} y vigila {b}.'
