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
rule.free-choice.name: Scelta libera
rule.free-choice.why: Da qui ci sono più soluzioni, e questo passo porta a una di esse.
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
