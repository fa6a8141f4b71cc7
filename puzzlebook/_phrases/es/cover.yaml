cover.count: "{count} pasatiempos"
cover.one-puzzle: 1 pasatiempo
cover.levels: De {first} a {last}
cover.volume: Volumen {number}
cover.sample: Prueba con este
