description: A 16:9 page for each puzzle, and its solution on the next
style: slides
trim: 1920x1080 at 144 ppi
margin: 12 mm
text_size: 22 pt
max_cell: 100 mm
colour: true
solutions: back      # each follows its puzzle
min_line: 1 pt
min_text: 14 pt
min_grey: 0.15
delivery:
  - Open the PDF on the computer that drives the board, in full screen.
  - Each puzzle's solution is on the page after it.
