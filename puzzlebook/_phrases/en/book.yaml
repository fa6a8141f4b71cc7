contents.title: Contents
contents.range: Puzzles {first} to {last}
how-to.title: How to play
how-to.hex: "{kind} on hexagons"
how-to.gated: Draw one line from {start} to {end} that visits every cell exactly once. Step from a cell to one that shares a side with it, and pass through the numbered gates in order.
how-to.zip: Draw one line from 1 to the highest number that visits every cell exactly once. Step from a cell to one that shares a side with it, and pass through the numbers in order.
how-to.hidato: Write a number in every empty cell, so that the numbers make one unbroken chain from 1 to the highest. Each number touches the next, at a side or at a corner.
how-to.numbrix: Write a number in every empty cell, so that the numbers make one unbroken chain from 1 to the highest. Each number shares a side with the next.
how-to.numberlink: Join each pair of equal numbers with a line. Lines step between cells that share a side, and never cross or branch. When you are done, every cell is used.
how-to.no-fill: Where a puzzle says so, cells may stay empty.
how-to.several: Some puzzles have more than one solution, and any of them is right.
rules.zip: One line through every cell, from 1 to the highest number, in order.
rules.hidato: Fill in the missing numbers so that each touches the next, at a side or a corner.
rules.numbrix: Fill in the missing numbers so that each shares a side with the next.
rules.no-fill: Join each pair. Lines never cross, and cells may stay empty.
rules.walls: Never cross a thick wall.
rules.links: Cells joined by a diamond follow one another.
solutions.title: Solutions
solutions.one-of: one of {count}
solutions.one-of-at-least: one of at least {count}
hints.title: Hints
hints.for: Hints for {number}
hints.key: Look at the shaded cells. Grey marks are already known, dashed ones are tried and fail, and bold ones follow. A cross rules out a step.
hints.first: To begin
hints.hardest: The key step
hints.where: Rows {rows}, columns {columns}
lessons.title: Ways to reason
button.hint: Hint
button.solution: Solution
button.puzzle: Puzzle {number}
button.back: ← {number}
reference.hint: Hint p. {page}
reference.solution: Solution p. {page}
sheet.name: Name
sheet.date: Date
sheet.variant: Set {number}
sheet.key: Answer key
copyright.notice: © {holder}. All rights reserved.
copyright.isbn: ISBN {isbn}
