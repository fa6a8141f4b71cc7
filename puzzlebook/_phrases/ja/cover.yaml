# Model-translated. No native speaker has checked it.
cover.count: '{count}問'
cover.one-puzzle: 1問
cover.levels: '{first}から{last}まで'
cover.volume: 第{number}巻
cover.sample: ためしに1問
