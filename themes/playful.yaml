# Toy colours on cream, for children and for gifts.
accent: "#d62f3d"
tint: "#ffe3a3"
answer: ["#9bd65c", "#55cfc4", "#8aabff"]
series: ["#ff8f8f", "#ffc247", "#55cfc4", "#8aabff", "#c79bf0", "#9bd65c", "#ffa8d0", "#ffa366"]
clues: discs
cover: showcase
background: "#fff3dc"
lettering: "#22223b"
highlight: accent
art: [accent, "#f5a11e", "#239a8d", "#3a6ff7", "#8a4fc7", "#ea5a9c", "#55a320"]
font: {prose: source-sans-3}
