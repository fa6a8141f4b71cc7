kind.slitherlink.brief: Un anello. Ogni numero conta i lati che lo circondano.
walk.slitherlink.last: Contando intorno ai numeri e ai punti, l’anello si chiude.
look.three-beside-zero: Il 3 accanto allo 0, in {p}.
look.three-diagonal-zero: Il 3 in {p} e lo 0 vicino.
look.fence-goes-on: Segui la linea vicino a {a}.
look.fence-enough: Conta i lati del numero {x} in {p}.
look.fence-needed: Che resta al numero {x} in {p}?
look.threes-beside: I due 3, in {p} e {q}.
look.corner-three: Il 3 in {p} è all’angolo.
look.corner-one: L’1 in {p} è all’angolo.
look.threes-diagonal: La diagonale da {p} a {q}.
look.fence-early-loop: Si chiude presto vicino a {a}?
look.into-three: Una linea arriva al 3 in {p}.
look.into-one: Una linea arriva all’1 in {p}.
look.fence-way-out: Come esce la linea da {p}?
look.corner-two: Il 2 in {p} è all’angolo.
look.into-two: Una linea arriva al 2 in {p}.
look.fence-zero: Parti dallo 0 in {p}.
look.fence-inside: '{p} è dentro o fuori?'
look.fence-outside: '{p} è dentro o fuori?'
look.fence-unlike: '{p} e {q}: dentro o fuori?'
look.fence-alike: '{p} e {q}: dentro o fuori?'
look.fence-too-small: Non chiudere vicino a {a}.
look.fence-branches: Niente bivi vicino a {a}.
look.fence-stuck: Niente vicoli vicino a {a}.
look.fence-broken: Che rischia il numero {x} in {p}?
walk.corner-three: Se nessun’altra linea arriva al suo angolo, un 3 ne usa entrambi i lati.
walk.corner-one: Se nessun’altra linea arriva al suo angolo, un 1 non ne usa nessun lato.
walk.fence-enough: Un numero completo non riceve altre linee.
walk.fence-goes-on: Una linea con una sola uscita la prende.
walk.fence-zero: Uno 0 non ha linee.
hint.try-sides: 'Prova i lati di {a}.'
hint.try-sides-watch: 'Prova i lati di {a} e osserva {b}.'
