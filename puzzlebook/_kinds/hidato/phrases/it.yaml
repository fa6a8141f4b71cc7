kind.hidato.name: Hidoku
kind.numbrix.name: Percorso di numeri
kind.hidato.rule: Riempi tutte le caselle con i numeri da 1 a {last}. Ogni numero tocca il successivo, su un lato o un angolo.
kind.numbrix.rule: Riempi tutte le caselle con i numeri da 1 a {last}. Ogni numero ha un lato in comune con il successivo.
how-to.hidato: Scrivi un numero in ogni casella vuota, in modo da formare una catena continua dall’1 al più alto. Ogni numero tocca il successivo con un lato o con un angolo.
how-to.numbrix: Scrivi un numero in ogni casella vuota, in modo da formare una catena continua dall’1 al più alto. Ogni numero ha un lato in comune con il successivo.
rules.hidato: Completa i numeri in modo che ognuno tocchi il successivo con un lato o un angolo.
rules.numbrix: Completa i numeri in modo che ognuno abbia un lato in comune con il successivo.
rule.given-link.name: Legame dato
rule.given-link.why: Il legame segnato unisce due numeri consecutivi, quindi il numero {number} va all’altro capo.
rule.gap-of-one.name: Ne manca uno
rule.gap-of-one.why: Una sola casella vuota tocca sia il numero prima di {number} sia quello dopo.
rule.last-free-cell.name: Ultima casella libera
rule.last-free-cell.why: Al numero ombreggiato resta una sola vicina vuota, quindi il numero {number} va lì.
rule.taut-run.name: Tratto teso
rule.taut-run.why: I numeri ombreggiati sono così lontani che non si può sprecare un passo, e resta una sola casella per il numero {number}.
rule.one-cell.name: Una casella per un numero
rule.one-cell.why: Conta i passi dai numeri ombreggiati. Una sola casella vuota è abbastanza vicina per il numero {number}.
rule.cornered-cell.name: Casella alle strette
rule.cornered-cell.why: Questa casella ha solo due accessi, quindi il percorso li usa entrambi e il numero {number} va qui.
rule.detour.name: Deviazione
rule.detour.why: Il percorso deve aggirare le caselle piene, e allora una sola casella è alla distanza giusta per il numero {number}.
rule.one-number.name: Un numero per una casella
rule.one-number.why: La casella ombreggiata va riempita, e fra i numeri mancanti solo {number} può raggiungerla.
rule.both-sides.name: Entrare e uscire
rule.both-sides.why: Il percorso non può uscire da una casella da dove è entrato. Verificalo nelle caselle ombreggiate, e il numero {number} deve andare qui.
rule.corridor.name: Corridoio
rule.corridor.why: Una casella con due sole vicine utilizzabili si unisce a entrambe. Seguilo nelle caselle ombreggiate, e il numero {number} deve andare qui.
rule.number-pair.name: Due numeri, due caselle
rule.number-pair.why: Due numeri mancanti hanno bisogno delle stesse due caselle fra quelle ombreggiate. Nessun altro può usarle, quindi il numero {number} deve andare qui.
rule.number-what-if.name: E se…?
rule.number-what-if.why: Ci sono due caselle per il numero {number}. Prova quella tratteggiata e ti bloccherai fra le caselle ombreggiate.
rule.number-long-what-if.name: Un tentativo più lungo
rule.number-long-what-if.why: Prova il numero {number} dove è tratteggiato e prosegui nelle caselle ombreggiate. Ti blocchi, quindi va nella casella che resta.
labels.hidato: Riempi tutte le caselle vuote in modo che ognuna tocchi la successiva, su un lato o un angolo.
labels.numbrix: Riempi tutte le caselle vuote in modo che ognuna abbia un lato in comune con la successiva.
labels.count: "Conta di {step} in {step}: {labels}"
labels.count-back: "Conta all’indietro di {step} in {step}: {labels}"
labels.alphabet: "Segui l’alfabeto: {labels}"
labels.list: "Segui quest’ordine: {labels}."
because.linked: "{a} è collegata a {x}."
because.between: Solo {a} tocca sia {y} sia {z}.
because.last-neighbour: "{a} è l’ultima casella vuota accanto a {x}."
because.taut: Da {y} a {z} ci sono {n} passi, e non ne avanza nessuno.
because.beside: "{x} deve toccare {y} ed essere al più a {n} passi da {z}."
because.reach: "{x} deve essere al più a {n} passi da {y} e a {m} da {z}."
because.reach-one: Solo una casella vuota è abbastanza vicina a {y}.
because.cornered: Gli unici accessi a {a} sono {b}, e in uno c’è {x}.
because.way: Ogni percorso da {y} a {z} in {n} passi, per caselle vuote, mette {x} nella stessa casella.
because.way-one: Ogni percorso da {y}, per caselle vuote, mette {x} nella stessa casella.
because.only-cell: "{x} sta in una sola casella."
because.only-number: "{a} va riempita, e solo {x} può arrivarci."
because.options: Le sole caselle possibili per {x} sono {a}.
because.both-sides: Con {x} in {a}, sia {y} sia {z} dovrebbero stare in {b}.
because.no-return: Il percorso non può andare da {b} a {a} e tornare subito indietro.
because.corridor: "{a} può unirsi solo a {b}."
because.pair: "{x} e {y} si dividono {a}, quindi lì non va altro."
because.last-cell: Resta una casella per {x}.
because.last-number: Ora solo {x} può arrivare in {a}.
because.no-cell: Allora non resta alcuna casella per {x}, tra {y} e {z}.
because.no-way: Allora {x} non può raggiungere {y} in {n} passi.
because.run-stuck: Allora il percorso per {x}, in {a}, non si può completare.
because.no-number: Allora nulla può arrivare in {a}.
labels.letters: abcdefghilmnopqrstuvz
