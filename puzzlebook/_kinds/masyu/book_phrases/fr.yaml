kind.masyu.brief: Une boucle. Tout droit sur blanc, virage sur noir.
look.loop-goes-on: Suivez le bout libre en {a}.
look.white-blocked: Par où traverser le blanc {a} ?
look.black-blocked: Où le noir {a} a-t-il la place ?
look.black-pair: Le noir {a} et son voisin noir.
look.white-turn: Où tourner après le blanc {a} ?
look.early-loop: '{a} fermerait-elle trop tôt ?'
look.white-row: Le blanc {a} veut un virage voisin.
look.loop-parity: Appariez les bouts près de {a}.
look.loop-too-small: Gare à une petite boucle en {a}.
look.loop-stuck: Laissez une issue à la ligne en {a}.
look.white-broken: Qu’est-ce qui gêne le blanc {a} ?
look.black-broken: Laissez ses branches au noir {a}.
walk.not.white-turn: Le cercle blanc en {a} ne peut avoir son virage qu’en {c}, ce qui impose le trait gras.
