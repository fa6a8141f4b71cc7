cover.count: "{count} Rätsel"
cover.one-puzzle: 1 Rätsel
cover.levels: "{first} bis {last}"
cover.volume: Band {number}
cover.sample: Zum Ausprobieren
