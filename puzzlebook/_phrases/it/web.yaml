web.no_script: Questi rompicapi richiedono JavaScript.
web.contents: Indice
web.puzzle: Rompicapo {number}
web.tally: "Risolti: {done} su {total}"
web.state.done: risolto
web.state.begun: iniziato
web.next: Prossimo
web.finished: Hai risolto tutti i rompicapi.
web.lost: Quel rompicapo non è in questo libro. Ecco tutti gli altri.
web.daily: Sfida del giorno
web.soon: "Inizio: {date}"
web.streak: "Giorni di fila: {count}"
web.weekly: Sfida della settimana
web.weeks: "Settimane di fila: {count}"
web.share: Condividi
web.copy: Copia
web.copied: Copiato.
web.close: Chiudi
web.undo: Annulla
web.redo: Ripeti
web.restart: Da capo
web.hint: Aiuto
web.erase: Cancella
web.again: Rigioca
web.time: Tempo
web.solved: Risolto in {time}
web.hints: "Aiuti: {count}"
web.count.up: Trascinando si conta in avanti.
web.count.down: Trascinando si conta all’indietro.
web.stop.wall: C’è un muro di mezzo.
web.stop.order: Quel numero non è il successivo.
web.stop.crossing: La linea è già passata di lì.
web.stop.ended: La linea è arrivata alla fine.
web.stop.start: Parti da una casella con un numero.
web.lack.cells: Quasi! Ci sono ancora caselle vuote.
web.lack.links: Quasi! La linea deve passare per ogni rombo.
web.hint.unsure: La tua può essere una di più soluzioni. Premi ancora Aiuto per seguire quella del libro.
web.help: Come si gioca
web.help.lines: Trascina da un punto qualsiasi per disegnare. I tratti si uniscono dove si incontrano. Torna indietro per annullare, o parti lungo una linea per cancellarla.
web.keys: Tastiera
web.keys.move: Le frecce spostano. Spazio abbassa e alza la penna.
web.keys.slant: Home, Pag su, Fine e Pag giù, o Q, E, Z e C, spostano in diagonale.
web.keys.back: Backspace fa un passo indietro.
web.keys.numbers: Le cifre scrivono, Backspace cancella, + e − scelgono il verso.
web.keys.commands: Ctrl+Z annulla, Ctrl+Y ripete, H dà un aiuto.
web.board: Griglia di {rows} righe e {columns} colonne
web.cell.place: riga {row}, colonna {column}
web.cell.given: "dato: {number}"
web.cell.empty: vuota
web.cell.line: sulla linea che parte da {number}
web.cell.wall: muro verso {place}
web.cell.link: rombo verso {place}
web.cell.drawing: penna abbassata
web.example: Un esempio risolto
web.best: Record {time}
web.selected: Il testo è selezionato, pronto da copiare.
web.left_over: 'Iniziato il {date}, da finire:'
web.kind: Tipo di gioco
web.level: Livello
web.practice: Allenamento
web.practice.deal: Pescane uno
web.practice.left: 'Da risolvere: {count}'
web.hint.again: Premi ancora per avere la mossa.
web.hint.more: Premi ancora per sapere perché.
web.hint.taken: Ora il passo è sullo schema.
web.watch: Guarda
web.watch.play: Riproduci
web.watch.pause: Pausa
web.watch.back: Passo precedente
web.watch.on: Passo successivo
web.watch.step: Passo
web.watch.share: Le regole di questo livello decidono il {percent}% dello schema.
web.watch.stuck: Queste regole non portano oltre.
web.watch.choice: Da qui in poi può esserci più di una soluzione.
web.watch.done: Tutto lo schema è deciso.
web.message: 'Messaggio nascosto: {letters}'
web.keys.labels: Scrivi un’etichetta, o il suo inizio se è unico.
web.keys.letters: Qui le lettere scrivono soltanto. ? dà un aiuto.
web.cell.letter: lettera {letter}
web.cell.joined: linea verso {place}
web.lack.one-loop: Quasi! Serve un solo anello, senza altre linee.
web.stop.branch: Una linea non si dirama e non ne incrocia altre. Trascina lungo una linea per cancellarla.
web.help.cross: Per segnare dove la linea non passa, tocca il lato tra due caselle, o trascina con Croce o con il tasto destro del mouse.
web.help.sides: Tocca tra due punti per una linea, e di nuovo per una croce. Anche trascinare con Croce o con il tasto destro mette croci.
web.cross: Croce
web.crossing: Ora trascinando si mettono croci dove la linea non passa.
web.keys.cross: Maiusc con una direzione mette lì una croce, o la toglie.
web.cell.crossed: croce verso {place}
web.lack.stray: Quasi! Avanza un tratto di linea.
web.practice.done: 'Era l’ultimo: {kind}, {level}.'
web.stop.given: Quella casella è data e non si può cambiare.
web.stop.unknown: In questo schema non c’è {keys}.
web.hint.look: Guarda il punto evidenziato.
web.hint.ways: Conta le uscite rimaste nel punto evidenziato.
web.hint.one-way: Da qui la linea ha una sola uscita.
web.hint.two-ways: Qui deve passare una linea, e restano solo due uscite.
web.hint.granted: Una linea su una croce grigia violerebbe una regola.
web.hint.touches: '{x} deve toccare {y}, e lo fa una sola casella vuota.'
web.hint.reach: Conta i passi da {y} per le caselle vuote. Ne resta una sola per {x}.
web.hint.which: Che cosa può ancora raggiungere la casella evidenziata?
web.hint.only: Va riempita, e solo un numero mancante può raggiungerla.
web.hint.forced: Ciò impone i passi numerati.
web.hint.broken: Con i tuoi segni, ciò viola una regola nel punto rosso.
web.hint.mistake: Ciò che è segnato in rosso è un errore.
web.hint.rub: Premi ancora per togliere tutto ciò che è sbagliato.
web.hint.mended: Tutto ciò che resta è giusto.
web.hint.followed: Ciò che resta concorda con la soluzione del libro.
web.hint.extended: Ecco come si prosegue.
