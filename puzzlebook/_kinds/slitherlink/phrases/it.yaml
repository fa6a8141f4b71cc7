kind.slitherlink.name: Recinti
kind.slitherlink.rule: Unisci i punti in un solo anello. Ogni numero dice quanti lati della sua casella usa.
how-to.slitherlink: Unisci punti vicini, in orizzontale o in verticale, in un solo anello chiuso che non si dirama e non si tocca. Un numero dice quanti dei quattro lati della sua casella fanno parte dell’anello. Una casella senza numero può averne quanti vuole. Aiuta mettere una crocetta dove non può passare una linea.
rule.fence-closed.name: Anello chiuso
rule.fence-closed.why: L’anello è chiuso, quindi non si usa nessun altro lato.
rule.fence-no-branch.name: Niente diramazioni
rule.fence-no-branch.why: Un punto con due linee non ne riceve una terza.
rule.fence-dead-end.name: Niente vicoli ciechi
rule.fence-dead-end.why: Un punto con un solo ingresso resta vuoto.
rule.three-beside-zero.name: 3 accanto a uno 0
rule.three-beside-zero.why: Uno 0 non ha linee, quindi un 3 accanto usa gli altri tre lati.
rule.three-diagonal-zero.name: 3 in diagonale a uno 0
rule.three-diagonal-zero.why: Nessuna linea costeggia uno 0, quindi un 3 in diagonale usa entrambi i lati del punto comune.
rule.fence-goes-on.name: Una sola uscita
rule.fence-goes-on.why: Un capo libero con una sola uscita la prende.
rule.fence-enough.name: Linee complete
rule.fence-enough.why: Se un numero ha tutte le sue linee, gli altri lati ricevono una croce.
rule.fence-needed.name: Tutti i lati rimasti
rule.fence-needed.why: Un numero a cui restano i lati appena sufficienti li usa tutti.
rule.threes-beside.name: Due 3 affiancati
rule.threes-beside.why: Due 3 affiancati hanno una linea in mezzo e una a ogni estremità, come tre pioli di una scala.
rule.corner-three.name: 3 nell’angolo
rule.corner-three.why: In un angolo l’anello usa entrambi i lati o nessuno. Un 3 può lasciarne solo uno, quindi li usa entrambi.
rule.corner-one.name: 1 nell’angolo
rule.corner-one.why: In un angolo l’anello usa entrambi i lati o nessuno. Un 1 non può usarli entrambi, quindi non ne usa nessuno.
rule.threes-diagonal.name: Due 3 in diagonale
rule.threes-diagonal.why: Due 3 in diagonale usano ciascuno i due lati più lontani, anche con dei 2 in mezzo.
rule.fence-early-loop.name: Non chiudere presto
rule.fence-early-loop.why: L’anello non va chiuso finché resta fuori un’altra linea o a un numero ne manca una.
rule.into-three.name: Linea verso un 3
rule.into-three.why: Una linea che arriva all’angolo di un 3 prosegue lungo di esso, e i due lati opposti sono linee.
rule.into-one.name: Linea verso un 1
rule.into-one.why: Una linea che deve proseguire lungo un 1 è la sua unica linea, quindi i due lati opposti si escludono.
rule.fence-way-out.name: Uscita dall’angolo
rule.fence-way-out.why: Se un numero usa uno solo dei due lati di un angolo, da quell’angolo esce una sola linea.
rule.corner-two.name: 2 nell’angolo
rule.corner-two.why: Un 2 nell’angolo usa quei due lati o gli altri due. In ogni caso esce una linea da ciascun angolo vicino.
rule.into-two.name: Linea verso un 2
rule.into-two.why: Una linea che arriva all’angolo di un 2 può usare lì un solo lato, quindi un altro sta dalla parte opposta.
rule.inside-outside.name: Dentro e fuori
rule.inside-outside.why: Ogni linea che attraversi ti porta dentro o fuori dall’anello. Solo una linea separa il dentro dal fuori.
rule.fence-short-what-if.name: Prova breve
rule.fence-short-what-if.why: Prova un lato. Se viola una regola entro tre giri di passi obbligati, vale il contrario.
rule.fence-long-what-if.name: Prova lunga
rule.fence-long-what-if.why: Prova un lato e segui i passi obbligati fino in fondo. Se violano una regola, vale il contrario.
because.three-beside-zero: Il 3 in {p} non può usare il lato che ha in comune con lo 0 in {q}.
because.three-diagonal-zero: Al 3 in {p} serve un lato nel punto in comune con lo 0 in {q}, e lì la linea può solo girare intorno al 3.
because.fence-goes-on: La linea in {a} ha una sola uscita.
because.fence-enough: Il numero {x} in {p} ha tutte le sue linee.
because.fence-needed: Al numero {x} in {p} servono tutti i lati rimasti.
because.threes-beside: 'I 3 in {p} e {q} sono affiancati: formano dei pioli, e quello centrale non prosegue dritto.'
because.corner-three: Le due uscite di un angolo del 3 in {p} sono chiuse, e lì non può lasciare entrambi i lati.
because.corner-one: 'Le due uscite di un angolo dell’1 in {p} sono chiuse: lì una linea ne porterebbe un’altra.'
because.threes-diagonal: I 3 in {p} e {q} sono in diagonale, al più con dei 2 in mezzo. Ciascuno usa i due lati lontani.
because.fence-early-loop: Unire la linea in {a} all’altro suo capo chiuderebbe l’anello mentre servono ancora linee altrove.
because.into-three: Una linea arriva a un angolo del 3 in {p}. Deve proseguire lungo il 3, a cui servono anche i due lati opposti.
because.into-one: Una linea arriva a un angolo dell’1 in {p} e può solo proseguire lungo di esso. Così l’1 è completo.
because.fence-way-out: Il numero {x} in {p} usa uno solo di due lati che si toccano, quindi dal punto tra essi esce una sola linea.
because.corner-two: 'Il 2 in {p} è all’angolo: usa quei due lati o gli altri due. In ogni caso esce una linea da ciascun angolo vicino.'
because.into-two: Una linea arriva a un angolo del 2 in {p}, e gli lascia un lato lì e uno dei due opposti.
because.fence-zero: Lo 0 in {p} non ha linee.
because.fence-inside: La via ombreggiata dal bordo a {p} attraversa un numero dispari di linee ({n}), quindi la casella è dentro l’anello.
because.fence-outside: La via ombreggiata dal bordo a {p} attraversa un numero pari di linee ({n}), quindi la casella è fuori dall’anello.
because.fence-unlike: Da {p} a {q}, per le caselle ombreggiate e se serve dall’esterno, attraversi un numero dispari di linee ({n}). Una è dentro e l’altra fuori.
because.fence-alike: Da {p} a {q}, per le caselle ombreggiate e se serve dall’esterno, attraversi un numero pari di linee ({n}). Sono dalla stessa parte dell’anello.
because.fence-too-small: Allora l’anello si chiude in {a} lasciando fuori altre linee.
because.fence-branches: Allora in {a} si incontrano tre linee.
because.fence-stuck: Allora la linea in {a} non ha uscita.
because.fence-broken: Allora il numero {x} in {p} non può avere le linee giuste.
