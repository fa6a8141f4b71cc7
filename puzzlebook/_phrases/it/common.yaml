kind.gated.name: Porte
kind.zip.name: Linea
kind.hidato.name: Hidoku
kind.numbrix.name: Percorso di numeri
kind.numberlink.name: Numberlink
kind.gated.rule: Una sola linea da {start} ad {end} per tutte le caselle, passando le porte in ordine.
kind.zip.rule: Una sola linea per tutte le caselle, da 1 a {last} in ordine.
kind.hidato.rule: Scrivi da 1 a {last} in modo che ogni numero tocchi il successivo, su un lato o un angolo.
kind.numbrix.rule: Scrivi da 1 a {last} in modo che ogni numero abbia un lato in comune con il successivo.
kind.numberlink.rule: Unisci ogni coppia. Le linee non si incrociano mai e si usano tutte le caselle.
level.easy: Facile
level.medium: Medio
level.hard: Difficile
level.expert: Esperto
level.search: Oltre esperto
mark.start: P
mark.end: A
