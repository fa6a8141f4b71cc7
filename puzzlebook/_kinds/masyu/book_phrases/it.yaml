kind.masyu.brief: Un anello. Dritto sul bianco, curva sul nero.
look.loop-goes-on: Segui il capo libero in {a}.
look.white-blocked: Come passare il bianco in {a}?
look.black-blocked: Dove ha spazio il nero in {a}?
look.black-pair: Il nero in {a} e il suo vicino.
look.white-turn: Dove girare dopo il bianco {a}?
look.early-loop: '{a} chiuderebbe troppo presto?'
look.white-row: Al bianco {a} serve una curva.
look.loop-parity: Accoppia i capi vicino a {a}.
look.loop-too-small: Evita un anello corto in {a}.
look.loop-stuck: Lascia una via alla linea in {a}.
look.white-broken: Cosa ostacola il bianco in {a}?
look.black-broken: Lascia due bracci al nero in {a}.
walk.not.white-turn: Il cerchio bianco in {a} può avere la curva solo in {c}, e ciò impone il tratto marcato.
