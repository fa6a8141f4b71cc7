web.no_script: Deze puzzels hebben JavaScript nodig.
web.contents: Inhoud
web.puzzle: Puzzel {number}
web.tally: "{done} van {total} opgelost"
web.state.done: opgelost
web.state.begun: begonnen
web.next: Volgende puzzel
web.finished: Je hebt alle puzzels opgelost.
web.lost: Die puzzel staat niet in dit boek. Hier zijn alle andere.
web.daily: Dagpuzzel
web.soon: Begint op {date}
web.streak: "Dagen op rij: {count}"
web.weekly: Puzzel van de week
web.weeks: "Weken op rij: {count}"
web.share: Delen
web.copy: Kopiëren
web.copied: Gekopieerd.
web.close: Sluiten
web.undo: Terug
web.redo: Vooruit
web.restart: Opnieuw
web.hint: Hint
web.erase: Wissen
web.again: Nog een keer
web.time: Tijd
web.solved: Opgelost in {time}
web.hints: "Hints: {count}"
web.count.up: Slepen telt omhoog.
web.count.down: Slepen telt omlaag.
web.stop.wall: Er staat een muur in de weg.
web.stop.order: Dat getal is niet het volgende.
web.stop.crossing: Daar is de lijn al geweest.
web.stop.ended: De lijn is aan haar einde.
web.stop.start: Begin op een vakje met een getal.
web.lack.cells: Bijna! Er zijn nog vakjes leeg.
web.lack.links: Bijna! De lijn moet door elke ruit gaan.
web.hint.unsure: De jouwe kan een van meerdere oplossingen zijn. Druk nog eens op Hint om die van het boek te volgen.
web.help: Zo speel je
web.help.lines: Sleep vanaf een willekeurige plek om te tekenen. Stukken sluiten aan waar ze elkaar raken. Sleep terug om ongedaan te maken, of begin langs een lijn om die uit te gummen.
web.keys: Toetsenbord
web.keys.move: De pijltjes verplaatsen. Spatie zet de pen neer en tilt hem op.
web.keys.slant: Home, Page Up, End en Page Down, of Q, E, Z en C, gaan schuin.
web.keys.back: Backspace gaat een stap terug.
web.keys.numbers: Cijfers schrijven, Backspace wist, + en − kiezen de telrichting.
web.keys.commands: Ctrl+Z maakt ongedaan, Ctrl+Y herstelt, H geeft een hint.
web.board: Bord van {rows} rijen en {columns} kolommen
web.cell.place: rij {row}, kolom {column}
web.cell.given: "gegeven: {number}"
web.cell.empty: leeg
web.cell.line: op de lijn vanaf {number}
web.cell.wall: muur naar {place}
web.cell.link: ruit naar {place}
web.cell.drawing: pen neergezet
web.example: Een opgelost voorbeeld
web.best: Record {time}
web.selected: De tekst is geselecteerd om te kopiëren.
web.left_over: 'Begonnen op {date}, nog niet af:'
web.kind: Soort puzzel
web.level: Niveau
web.practice: Oefenen
web.practice.deal: Trek er een
web.practice.left: 'Onopgelost: {count}'
web.hint.again: Druk nog eens op Hint voor de zet.
web.hint.more: Druk nog eens op Hint voor de reden.
web.hint.taken: Die stap staat nu op het bord.
web.watch: Kijken
web.watch.play: Afspelen
web.watch.pause: Pauze
web.watch.back: Vorige stap
web.watch.on: Volgende stap
web.watch.step: Stap
web.watch.share: De regels van dit niveau bepalen {percent}% van het bord.
web.watch.stuck: Verder komen deze regels niet.
web.watch.choice: Vanaf hier kan er meer dan één oplossing zijn.
web.watch.done: Het hele bord ligt vast.
web.message: 'Verborgen boodschap: {letters}'
web.keys.labels: Typ een label, of het begin ervan als dat uniek is.
web.keys.letters: Hier schrijven letters alleen. ? geeft een hint.
web.cell.letter: letter {letter}
web.cell.joined: lijn naar {place}
web.lack.one-loop: Bijna! Er mag maar één lus zijn, en geen andere lijn.
web.stop.branch: Een lijn vertakt of kruist nooit. Sleep langs een lijn om die uit te gummen.
web.help.cross: 'Waar geen lijn loopt: tik op de rand tussen twee vakjes, of sleep met Kruis aan of met de rechtermuisknop.'
web.help.sides: Tik tussen twee stippen voor een lijn, en nog eens voor een kruis. Slepen met Kruis aan of met de rechtermuisknop zet ook kruisjes.
web.cross: Kruis
web.crossing: Slepen zet nu kruisjes waar geen lijn loopt.
web.keys.cross: Shift met een richting zet daar een kruisje, of haalt het weg.
web.cell.crossed: kruisje richting {place}
web.lack.stray: Bijna! Er is een stuk lijn over.
web.practice.done: 'Dat was de laatste: {kind}, {level}.'
web.stop.given: Dat vakje is gegeven en kan niet worden veranderd.
web.stop.unknown: '{keys} komt op dit bord niet voor.'
web.hint.look: Kijk naar de gekleurde plek.
web.hint.ways: Tel de wegen die op de gekleurde plek over zijn.
web.hint.one-way: Vanaf hier kan de lijn maar één kant op.
web.hint.two-ways: Hier moet een lijn door, en er zijn maar twee wegen over.
web.hint.granted: Een lijn bij een grijs kruisje zou een regel breken.
web.hint.touches: '{x} moet aan {y} grenzen, en dat doet maar één leeg vakje.'
web.hint.reach: Tel de stappen vanaf {y} door lege vakjes. Voor {x} blijft één vakje over.
web.hint.which: Wat kan het gekleurde vakje nog bereiken?
web.hint.only: Het moet gevuld worden, en maar één ontbrekend getal kan er komen.
web.hint.forced: Dat dwingt de genummerde stappen af.
web.hint.broken: Met wat er al staat, breekt dat een regel op de rode plek.
web.hint.mistake: Wat rood is gemarkeerd, is fout.
web.hint.rub: Druk nog eens op Hint om alles wat fout is weg te halen.
web.hint.mended: Alles wat er nog staat, klopt.
web.hint.followed: Wat er nog staat, past bij de oplossing van het boek.
web.hint.extended: Zo gaat het verder.
