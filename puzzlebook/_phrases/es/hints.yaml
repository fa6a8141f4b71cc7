rules.no-diagonals: No vale ir en diagonal.
step.and: "{a} y {b}"
step.or: "{a} o {b}"
step.suppose-on: Supón que la línea pasa por {links}.
step.suppose-off: Supón que la línea no pasa por {links}.
step.suppose-placed: Supón que {x} va en {a}.
step.forces: Eso obliga a {steps}.
step.mark-on: "{links}"
step.mark-off: no {links}
step.mark-placed: "{x} en {a}"
step.mark-barred: no {x} en {a}
step.by-rule: "{marks} («{rule}»)"
step.so-on: Así que traza {links}.
step.so-off: Así que descarta {links}.
step.so-placed: Así que {x} va en {a}.
step.so-barred: Así que {a} no es {x}.
because.full: En {a} no cabe más línea.
because.two-exits: A {a} solo le quedan dos salidas.
because.one-exit: La línea solo tiene una salida desde {a}.
because.loop: Unir {a} y {b} cerraría un bucle.
because.dead-end: Entonces {a} es un callejón sin salida.
because.no-way-on: Entonces la línea no puede seguir desde {a}.
because.branch: Entonces la línea se ramifica en {a}.
because.closed: Entonces la línea cierra un bucle en {a}.
because.colours: "Colorea las casillas sombreadas como un damero. Las oscuras aún necesitan {n} salidas y las claras {m}. Un paso interior sirve a una de cada color: las oscuras usan todas sus salidas al exterior ({k}) y las claras ninguna."
because.colours-even: Colorea las casillas sombreadas como un damero. Las oscuras aún necesitan {n} salidas, y las claras también. Las oscuras no tienen salida al exterior, así que ocupan todas las de las claras.
