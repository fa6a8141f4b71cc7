kind.gated.name: Gates
kind.zip.name: Line
kind.hidato.name: Hidoku
kind.numbrix.name: Number Path
kind.numberlink.name: Numberlink
kind.gated.rule: One line from {start} to {end} through every cell, passing the gates in order.
kind.zip.rule: One line through every cell, passing 1 to {last} in order.
kind.hidato.rule: Write 1 to {last} so that each number touches the next, at a side or a corner.
kind.numbrix.rule: Write 1 to {last} so that each number shares a side with the next.
kind.numberlink.rule: Join each pair. Lines never cross, and every cell is used.
level.easy: Easy
level.medium: Medium
level.hard: Hard
level.expert: Expert
level.search: Beyond expert
mark.start: S
mark.end: E
