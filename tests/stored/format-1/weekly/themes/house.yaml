base: classic
accent: "#b3202c"
