kind.numberlink.name: Numberlink
kind.numberlink.rule: Unisci i numeri uguali con una linea. Le linee non si incrociano né si diramano, e si usano tutte le caselle.
how-to.numberlink: Unisci con una linea ogni coppia di numeri uguali. Le linee passano tra caselle con un lato in comune e non si incrociano né si diramano mai. Alla fine ogni casella è occupata.
how-to.pairs: Unisci con una linea ogni coppia di numeri uguali. Le linee passano tra caselle con un lato in comune e non si incrociano né si diramano mai.
how-to.no-fill: Ogni casella va occupata, tranne dove è indicato che possono restare caselle vuote.
puzzle.no-fill: Possono restare caselle vuote.
rules.no-fill: Unisci i numeri uguali con una linea. Le linee non si incrociano né si diramano, e possono restare caselle vuote.
rule.no-branch.name: Niente diramazioni
rule.no-branch.why: La casella ombreggiata è piena, quindi non vi entra altro.
rule.wrong-join.name: Niente unioni sbagliate
rule.wrong-join.why: Le caselle ombreggiate appartengono a coppie diverse, quindi non si uniscono.
rule.forced-exit.name: Uscita obbligata
rule.forced-exit.why: La casella ombreggiata non ha uscite in più, quindi la sua linea usa tutte quelle rimaste.
rule.no-ring.name: Niente anelli
rule.no-ring.why: Unire le caselle ombreggiate chiuderebbe un anello.
rule.ends-meet.name: I capi si incontrano
rule.ends-meet.why: Le due metà di una linea si toccano nelle caselle ombreggiate, quindi si uniscono.
rule.no-u-turn.name: Niente inversioni
rule.no-u-turn.why: In questi schemi una linea non costeggia mai se stessa. Escludi ogni passo che la costringerebbe a farlo.
rule.corner-diagonal.name: Diagonale delle curve
rule.corner-diagonal.why: Poiché nessuna linea costeggia se stessa, la casella interna a una curva contiene un numero o la stessa curva. Una linea curva solo dove la diagonale interna raggiunge un numero.
rule.short-test.name: Prova breve
rule.short-test.why: Supponi che un passo si faccia, oppure no. Se pochi passi obbligati bloccano una casella, è vero il contrario.
rule.blocked-diagonal.name: Diagonale sbarrata
rule.blocked-diagonal.why: Poiché nessuna linea costeggia se stessa, le curve si annidano in diagonale. Se linee o croci le ostacolano, la linea non può curvare così.
rule.long-test.name: Prova approfondita
rule.long-test.why: Supponi che un passo si faccia, oppure no, e prosegui fino in fondo. Se una casella resta bloccata, è vero il contrario.
how-to.taut: "In questi schemi una linea non costeggia mai se stessa: due sue caselle con un lato in comune sono sempre unite."
because.other-pair: "{a} appartiene a {x}, e {b} a {y}."
because.same-pair: "{a} e {b} appartengono a {x}, e una linea non costeggia mai se stessa."
because.u-turn: Unire {a} e {b} metterebbe {a} sulla stessa linea della vicina {c}, e una linea non costeggia mai se stessa.
because.diagonal: Una curva in {a} aperta verso {b} si ripeterebbe fino a {b}, dove il bordo non le lascia spazio.
because.blocked-diagonal: Una curva in {a} aperta verso {b} si ripeterebbe fino a {b}, dove linee e croci non la permettono.
because.sharp-bend: Una curva stretta in {a} farebbe costeggiare la linea a se stessa, cosa che in questi schemi non accade mai.
because.pairs-meet: Allora le linee di {x} e {y} si incontrano in {a}.
because.alongside: Allora una linea costeggia se stessa, tra {a} e {b}.
because.bad-bend: Allora la linea deve curvare in {a}, ma le curve che racchiuderebbe non stanno in {b}.
because.doubles-back: Allora in {a} la linea deve costeggiare se stessa.
because.nested-bends: In questi schemi una linea non costeggia mai se stessa, quindi ogni curva racchiude la stessa curva o un numero.
because.blocked-number: Una curva in {a} aperta verso {b} avvolgerebbe il numero che sta lì e ne chiuderebbe la linea.
