kind.masyu.name: Perle
kind.masyu.rule: "Un anello per tutti i cerchi: dritto sui bianchi con una curva accanto, curva sui neri senza curve accanto."
how-to.masyu: Traccia un solo anello chiuso che passi per tutti i cerchi. Va tra caselle con un lato in comune, non si incrocia mai e può lasciare caselle vuote. Su un cerchio bianco va dritto e curva nella casella prima, in quella dopo o in entrambe. Su un cerchio nero curva e attraversa dritto la casella successiva da entrambi i lati.
rule.loop-closed.name: Anello chiuso
rule.loop-closed.why: L’anello è chiuso, quindi non si usa nessun altro passo.
rule.loop-no-branch.name: Niente diramazioni
rule.loop-no-branch.why: Una casella già attraversata dall’anello non riceve una terza linea.
rule.loop-dead-end.name: Niente vicoli ciechi
rule.loop-dead-end.why: Una casella con un solo ingresso resta vuota.
rule.loop-goes-on.name: Una sola uscita
rule.loop-goes-on.why: Un capo libero a cui resta una sola uscita la prende.
rule.white-through.name: Attraverso il bianco
rule.white-through.why: Una linea che entra in un cerchio bianco prosegue dritta.
rule.black-leg.name: Braccio del nero
rule.black-leg.why: Una linea che esce da un cerchio nero fa due passi dritti. È uno dei suoi due bracci.
rule.white-blocked.name: Bianco con un lato chiuso
rule.white-blocked.why: Se un lato di un cerchio bianco è chiuso, l’anello lo attraversa nell’altra direzione.
rule.black-blocked.name: Nero senza spazio
rule.black-blocked.why: Se un cerchio nero non ha spazio per due passi dritti da un lato, un braccio parte dal lato opposto.
rule.black-pair.name: Nero accanto a nero
rule.black-pair.why: Entrambi i cerchi sono curve, quindi nessun braccio li unisce. I loro bracci vanno in versi opposti.
rule.white-turn.name: Curva dopo il bianco
rule.white-turn.why: Se la linea non può curvare da un lato di un cerchio bianco, curva dall’altro.
rule.early-loop.name: Non chiudere troppo presto
rule.early-loop.why: Un anello che lascia fuori un cerchio non va chiuso.
rule.white-row.name: Il bianco vuole una curva
rule.white-row.why: L’anello non attraversa un cerchio bianco in una direzione in cui non potrebbe curvare da nessun lato.
rule.loop-parity.name: Conta i capi
rule.loop-parity.why: I capi liberi vanno a coppie. Una zona usa la sua ultima uscita solo se ne contiene un numero dispari.
rule.loop-short-what-if.name: Prova breve
rule.loop-short-what-if.why: Fai un’ipotesi su un passo. Se viola una regola entro tre turni di passi obbligati, vale il contrario.
rule.loop-long-what-if.name: Prova lunga
rule.loop-long-what-if.why: Fai un’ipotesi su un passo e segui tutti i passi obbligati. Se violano una regola, vale il contrario.
because.loop-goes-on: La linea in {a} ha una sola uscita.
because.white-through: La linea attraversa dritta il cerchio bianco in {a}.
because.black-leg: Una linea dal cerchio nero in {a} fa due passi dritti, e nessuna parte dal lato opposto.
because.white-blocked: Un lato del cerchio bianco in {a} è chiuso, quindi l’anello lo attraversa nell’altra direzione.
because.black-blocked: Il cerchio nero in {a} non ha spazio per un braccio opposto a {b}, quindi il braccio va verso {b}.
because.black-pair: Il cerchio nero in {a} ha un vicino nero in {b}, quindi il suo braccio parte dal lato opposto.
because.white-turn: La linea che attraversa il cerchio bianco in {a} non può curvare in {b}, quindi curva in {c}.
because.early-loop: Unire {a} e {b} chiuderebbe l’anello lasciando fuori cerchi o tratti.
because.white-row: Una linea da {b} a {c} per il cerchio bianco in {a} non potrebbe curvare a nessuno dei due capi.
because.loop-odd-ends: La zona ombreggiata ha un numero dispari di capi liberi ({n}), e la sua ultima uscita va da {a} a {b}.
because.loop-even-ends: La zona ombreggiata ha un numero pari di capi liberi ({n}), quindi non ne avanza nessuno per la sua ultima uscita, da {a} a {b}.
because.loop-too-small: Allora l’anello si chiude in {a} lasciando fuori cerchi o tratti.
because.loop-branches: Allora in {a} si incontrano tre linee.
because.loop-stuck: Allora la linea in {a} non ha uscita.
because.white-broken: Allora l’anello non può attraversare dritto il cerchio bianco in {a} e curvare lì accanto.
because.black-broken: Allora il cerchio nero in {a} non può avere una curva con due bracci dritti.
