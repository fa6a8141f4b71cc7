kind.gated.name: Porte
kind.zip.name: Linea
kind.gated.rule: Una sola linea da {start} ad {end} per tutte le caselle, passando le porte in ordine.
kind.zip.rule: Una sola linea per tutte le caselle, da 1 a {last} in ordine.
mark.start: P
mark.end: A
how-to.gated: Traccia una sola linea da {start} a {end} che passi una sola volta per ogni casella. Spostati sempre in una casella con un lato in comune e attraversa le porte numerate in ordine.
how-to.zip: Traccia una sola linea dall’1 al numero più alto che passi una sola volta per ogni casella. Spostati sempre in una casella con un lato in comune e tocca i numeri in ordine.
rules.zip: Una sola linea per tutte le caselle, dall’1 al numero più alto, in ordine.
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
rule.needed-exit.why: Senza il passo in grassetto, le uscite rimaste alle caselle ombreggiate sarebbero in conflitto.
rule.last-door.name: Ultima porta
rule.last-door.why: I capi liberi vanno a coppie. La zona ombreggiata usa la sua ultima porta solo se avanza un capo.
rule.no-split.name: Tutto d’un pezzo
rule.no-split.why: Senza il passo in grassetto, la linea non potrebbe coprire sia le caselle ombreggiate sia il resto.
rule.walled-off.name: Tagliato fuori
rule.walled-off.why: Entrando qui nella zona ombreggiata, la linea non raggiungerebbe né il numero successivo né il precedente.
rule.short-trial.name: Prova breve
rule.short-trial.why: Prova il contrario di questo segno. Entro due giri di passi obbligati, una casella ombreggiata si blocca.
rule.colour-count.name: Conto della scacchiera
rule.colour-count.why: La linea alterna scuro e chiaro. Conta i capi di ogni colore nelle caselle ombreggiate; solo così si pareggiano.
rule.long-trial.name: Prova lunga
rule.long-trial.why: Prova il contrario di questo segno e seguilo nelle caselle ombreggiate, finché una si blocca o resta isolata.
