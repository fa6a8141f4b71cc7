cover.count: "{count} puzzels"
cover.one-puzzle: 1 puzzel
cover.levels: "{first} tot {last}"
cover.volume: Deel {number}
cover.sample: Probeer deze
