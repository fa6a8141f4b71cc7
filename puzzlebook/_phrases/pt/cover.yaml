cover.count: "{count} desafios"
cover.one-puzzle: 1 desafio
cover.levels: De {first} a {last}
cover.volume: Volume {number}
cover.sample: Experimente este
