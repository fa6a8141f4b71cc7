contents.title: Indice
contents.range: Schemi da {first} a {last}
how-to.title: Come si gioca
how-to.hex: '{kind} su esagoni'
how-to.gated: Traccia una sola linea da {start} a {end} che passi una sola volta per ogni casella. Spostati sempre in una casella con un lato in comune e attraversa le porte numerate in ordine.
how-to.zip: Traccia una sola linea dall’1 al numero più alto che passi una sola volta per ogni casella. Spostati sempre in una casella con un lato in comune e tocca i numeri in ordine.
how-to.hidato: Scrivi un numero in ogni casella vuota, in modo da formare una catena continua dall’1 al più alto. Ogni numero tocca il successivo con un lato o con un angolo.
how-to.numbrix: Scrivi un numero in ogni casella vuota, in modo da formare una catena continua dall’1 al più alto. Ogni numero ha un lato in comune con il successivo.
how-to.numberlink: Unisci con una linea ogni coppia di numeri uguali. Le linee passano tra caselle con un lato in comune e non si incrociano né si diramano mai. Alla fine ogni casella è occupata.
how-to.no-fill: Dove indicato, alcune caselle possono restare vuote.
how-to.several: Alcuni schemi hanno più di una soluzione, e sono tutte valide.
rules.zip: Una sola linea per tutte le caselle, dall’1 al numero più alto, in ordine.
rules.hidato: Completa i numeri in modo che ognuno tocchi il successivo con un lato o un angolo.
rules.numbrix: Completa i numeri in modo che ognuno abbia un lato in comune con il successivo.
rules.no-fill: Unisci ogni coppia. Le linee non si incrociano e possono restare caselle vuote.
rules.walls: Non attraversare i muri spessi.
rules.links: Le caselle unite da un rombo sono consecutive.
solutions.title: Soluzioni
solutions.one-of: una di {count}
solutions.one-of-at-least: una di almeno {count}
hints.title: Aiuti
hints.for: Aiuti per il n. {number}
hints.key: Guarda le caselle ombreggiate. I segni grigi sono già noti, quelli tratteggiati sono tentativi che falliscono e quelli in grassetto ne conseguono. Una croce esclude un passo.
hints.first: Per iniziare
hints.hardest: Il passo chiave
hints.where: Righe {rows}, colonne {columns}
lessons.title: Tecniche
button.hint: Aiuto
button.solution: Soluzione
button.puzzle: Schema {number}
button.back: ← {number}
reference.hint: Aiuto a p. {page}
reference.solution: Soluzione a p. {page}
sheet.name: Nome
sheet.date: Data
sheet.variant: Serie {number}
sheet.key: Soluzioni
copyright.notice: © {holder}. Tutti i diritti riservati.
copyright.isbn: ISBN {isbn}
