# The default: a large title and a bright line on a dark ground. This file lists every key.
accent: "#1259b5"
tint: pale accent
answer: ["#7fbfff", "#b59cf5", "#ff99b8"]
series: ["#7fb5ff", "#ff9a8a", "#ffd257", "#6fd3b0", "#bfa0f7", "#ffa9d4", "#b5dc6b", "#6fd6ee"]
clues: rings         # rings | discs
answers: ribbon      # ribbon | line
holes: solid         # solid | hatched
cover: poster        # poster | showcase | label
background: dark accent
lettering: "#ffffff"
highlight: "#ffd23f"
art: ["#ffd23f", "#ff8c42", "#f43f7f", "#9b5de5", "#27b9dd"]
font: {}
