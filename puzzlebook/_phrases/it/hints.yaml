rules.no-diagonals: Niente diagonali.
step.and: "{a} e {b}"
step.or: "{a} o {b}"
step.suppose-on: Supponi che la linea passi per {links}.
step.suppose-off: Supponi che la linea non passi per {links}.
step.suppose-placed: Supponi che {x} sia in {a}.
step.forces: Questo impone {steps}.
step.mark-on: "{links}"
step.mark-off: non {links}
step.mark-placed: "{x} in {a}"
step.mark-barred: non {x} in {a}
step.by-rule: "{marks} («{rule}»)"
step.so-on: Quindi traccia {links}.
step.so-off: Quindi escludi {links}.
step.so-placed: Quindi {x} va in {a}.
step.so-barred: Quindi {a} non è {x}.
because.full: In {a} non entra altra linea.
because.two-exits: "{a} ha solo due uscite."
because.one-exit: Da {a} la linea ha una sola uscita.
because.loop: Unire {a} e {b} chiuderebbe un anello.
because.dead-end: Allora {a} è un vicolo cieco.
because.no-way-on: Allora la linea non può proseguire da {a}.
because.branch: Allora la linea si dirama in {a}.
because.closed: Allora la linea chiude un anello in {a}.
because.colours: "Colora a scacchiera le caselle ombreggiate. Alle scure servono ancora {n} uscite, alle chiare {m}. Un passo interno ne serve una per colore: le scure usano tutte le vie verso l’esterno ({k}), le chiare nessuna."
because.colours-even: Colora a scacchiera le caselle ombreggiate. Alle scure servono ancora {n} uscite, e altrettante alle chiare. Le scure non hanno vie verso l’esterno, quindi occupano tutte le uscite delle chiare.
