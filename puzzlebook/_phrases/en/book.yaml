contents.title: Contents
contents.range: Puzzles {first} to {last}
how-to.title: How to play
how-to.hex: "{kind} on hexagons"
how-to.several: Some puzzles have more than one solution, and any of them is right.
rules.walls: Never cross a thick wall.
rules.links: Cells joined by a diamond follow one another.
solutions.title: Solutions
solutions.one-of: one of {count}
solutions.one-of-at-least: one of at least {count}
hints.title: Hints
hints.for: Hints for {number}
lessons.title: How to solve
button.hint: Hint
button.solution: Solution
button.puzzle: Puzzle {number}
button.back: ← {number}
reference.hint: Hints pp. {page}
reference.solution: Solution p. {page}
sheet.name: Name
sheet.date: Date
sheet.variant: Set {number}
sheet.key: Answer key
copyright.notice: © {holder}. All rights reserved.
copyright.isbn: ISBN {isbn}
opener.chapter: Chapter {number}
button.rules: Rules
button.next: Next puzzle
button.next-hint: Next hint
reference.rules: Rules p. {page}
solutions.for: Solution {number}
puzzle.by: By {name}
puzzle.several: More than one solution
rules.message: Then write down what is in the small boxes, in the order that you pass them. They are not clues.
sheet.example: Like this
how-to.message: "Where a board has small boxes, they are not clues: they spell a message in the order that you pass them."
