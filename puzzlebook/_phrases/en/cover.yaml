cover.count: "{count} puzzles"
cover.one-puzzle: 1 puzzle
cover.levels: "{first} to {last}"
cover.volume: Volume {number}
cover.sample: Try this one
