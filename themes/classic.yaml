# A serif title on a cream label, over a quiet pattern.
accent: "#14503f"
answer: light accent
series: ["#8fb8a6", "#dcb968", "#cf9384", "#92abcb", "#b7a0c2", "#b9c27c", "#dba875", "#84c0c4"]
answers: line
holes: hatched
cover: label
background: accent
lettering: "#fbf5e4"
highlight: "#b0852c"
art: light accent
font: {titles: source-serif-4, italic: source-serif-4, prose: source-serif-4}
