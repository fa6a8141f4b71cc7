cover.count: "{count} grilles"
cover.one-puzzle: 1 grille
cover.levels: "{first} à {last}"
cover.volume: Volume {number}
cover.sample: À vous de jouer
