cover.count: "{count} schemi"
cover.one-puzzle: 1 schema
cover.levels: Da {first} a {last}
cover.volume: Volume {number}
cover.sample: Prova questo
