hint.place: Guarda bene {a}.
hint.number: Dove può andare {x}?
hint.try: Prova ogni via in {a}.
hint.try-first: Prova {a}.
hint.try-watch: Prova in {a} e osserva {b}.
hint.which-way: Dove vai da {a}? Osserva {b}.
hint.try-number: Prova ogni posto per {x}.
hint.try-number-watch: Prova con {x} e osserva {a}.
hint.goes-in: '{x} va in {a}.'
hint.holds: In {a} deve esserci {x}.
hint.not-in: '{x} non va in {a}.'
hint.join: Unisci {a} a {b}.
hint.instead: Da {a} vai in {b}, non in {c}.
hint.turn: Gira in {b}, da {a} a {c}.
hint.straight: Vai dritto da {a} a {c}.
hint.draw: Traccia {links}.
hint.cross: Escludi {links}.
hints.first: Dove guardare
hints.hardest: Un passo
hints.look-intro: Per quando finiscono le mosse ovvie. Se non basta, «{title}» dà la mossa.
hints.step-intro: Una mossa sicura per ogni schema. Falla e prosegui da lì.
hints.cells: C4 è la casella in colonna C, riga 4.
lessons.small: Eccone uno piccolo, risolto.
lessons.harder: Quando non basta
hints.key: 'Il tratteggio è solo una prova: parte da ? e fallisce in !'
look.two-exits: Conta le uscite di {a}.
look.one-exit: Come si prosegue da {a}?
look.loop: '{a} chiuderebbe un anello?'
look.dead-end: Lascia un’uscita a {a}.
look.no-way-on: Non bloccare la linea in {a}.
look.branch: Evita un bivio in {a}.
look.closed: Attenzione a un anello in {a}.
walk.corner: Un angolo ha solo due uscite, quindi la linea le usa entrambe.
walk.two-exits: A una casella ombreggiata restano due sole vie, e la linea le usa entrambe.
walk.one-exit: Da una casella ombreggiata si può proseguire in un solo modo.
walk.not.loop: Unire {a} a {b} chiuderebbe un anello, quindi la linea prende l’altra via.
walk.likewise: Lo stesso per {x}.
walk.last: Il resto segue allo stesso modo.
