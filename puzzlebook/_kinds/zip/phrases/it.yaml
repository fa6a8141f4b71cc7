kind.gated.name: Porte
kind.zip.name: Linea
kind.gated.rule: Traccia una linea da {start} ad {end} che passi una volta per ogni casella. Segui i numeri in ordine.
kind.zip.rule: Traccia una linea da 1 a {last} che passi una volta per ogni casella. Segui i numeri in ordine.
mark.start: P
mark.end: A
how-to.gated: Traccia una sola linea da {start} a {end} che passi una sola volta per ogni casella. Spostati sempre in una casella con un lato in comune e attraversa le porte numerate in ordine.
how-to.zip: Traccia una sola linea dall’1 al numero più alto che passi una sola volta per ogni casella. Spostati sempre in una casella con un lato in comune e tocca i numeri in ordine.
rules.zip: Traccia una linea dall’1 al numero più alto che passi una volta per ogni casella. Segui i numeri in ordine.
rule.full-cell.name: Casella piena
rule.full-cell.why: La linea è già passata da questa casella, quindi non può entrarvi altro.
rule.two-exits.name: Uniche uscite
rule.two-exits.why: La casella ombreggiata non ha uscite in più, quindi la linea usa tutte quelle rimaste.
rule.no-loop.name: Niente anelli
rule.no-loop.why: Unire le caselle ombreggiate chiuderebbe un anello.
rule.early-finish.name: Non troppo presto
rule.early-finish.why: Unire le caselle ombreggiate finirebbe la linea lasciando caselle vuote.
rule.in-order.name: In ordine
rule.in-order.why: Unire le caselle ombreggiate farebbe passare i numeri fuori ordine.
rule.dead-end.name: Niente vicoli ciechi
rule.dead-end.why: Il passo segnato farebbe della casella ombreggiata un vicolo cieco.
rule.needed-exit.name: Uscita necessaria
rule.needed-exit.why: Senza questo passo, le caselle ai suoi capi devono usare tutte le altre uscite, e una casella resta bloccata.
rule.last-door.name: Ultima porta
rule.last-door.why: I capi liberi vanno a coppie. La zona ombreggiata usa la sua ultima porta solo se avanza un capo.
rule.no-split.name: Tutto d’un pezzo
rule.no-split.why: Senza il passo in grassetto, la linea non potrebbe coprire sia le caselle ombreggiate sia il resto.
rule.walled-off.name: Tagliato fuori
rule.walled-off.why: Entrando qui nella zona ombreggiata, la linea non raggiungerebbe né il numero successivo né il precedente.
rule.short-trial.name: Prova breve
rule.short-trial.why: Supponi che un passo si faccia, oppure no. Se pochi passi obbligati bloccano una casella, è vero il contrario.
rule.colour-count.name: Conto della scacchiera
rule.colour-count.why: La linea alterna scuro e chiaro. Conta i capi di ogni colore nelle caselle ombreggiate; solo così si pareggiano.
rule.long-trial.name: Prova lunga
rule.long-trial.why: Supponi che un passo si faccia, oppure no, e prosegui fino in fondo. Se una casella resta bloccata, è vero il contrario.
because.order: Unire {a} e {b} porterebbe da {x} direttamente a {y}.
because.too-soon: Unire {a} e {b} finirebbe la linea lasciando caselle libere.
because.out-of-order: Allora la linea va da {x} direttamente a {y}.
because.finished: Allora la linea è finita, ma restano delle caselle.
because.odd-ends: "{a}–{b} è l’ultima porta della zona ombreggiata. I capi liberi si uniscono a coppie, e ne ha {n}: uno deve uscire."
because.even-ends: "{a}–{b} è l’ultima porta della zona ombreggiata. I capi liberi si uniscono a coppie, e ne ha {n}: nessuno può uscire."
because.one-door: Solo {a}–{b} unisce le caselle ombreggiate al resto.
because.two-doors: Solo {a}–{b} e {c}–{d} uniscono le caselle ombreggiate al resto, e la linea deve entrare e uscire.
because.walled-off: La linea in {a} viene da {x} e deve raggiungere {y}. Non può farlo per {b} e la zona ombreggiata.
because.walled-off-both: La linea in {a} viene da {x} e deve raggiungere {y} o {z}. Non può farlo per {b} e la zona ombreggiata.
