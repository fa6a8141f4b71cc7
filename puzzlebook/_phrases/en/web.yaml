web.no_script: These puzzles need JavaScript.
web.contents: Contents
web.puzzle: Puzzle {number}
web.tally: "{done} of {total} solved"
web.state.done: solved
web.state.begun: begun
web.next: Next unsolved
web.finished: You have solved every puzzle.
web.lost: That puzzle is not in this book. Here are all that are.
web.daily: Daily puzzle
web.soon: Starts on {date}
web.streak: "Days in a row: {count}"
web.weekly: Weekly puzzle
web.weeks: "Weeks in a row: {count}"
web.share: Share
web.copy: Copy
web.copied: Copied.
web.close: Close
web.undo: Undo
web.redo: Redo
web.restart: Restart
web.hint: Hint
web.erase: Erase
web.again: Play again
web.time: Time
web.solved: Solved in {time}
web.hints: "Hints: {count}"
web.count.up: Dragging counts up.
web.count.down: Dragging counts down.
web.stop.wall: A wall is in the way.
web.stop.order: That number is not the next one.
web.stop.crossing: The line has been there already.
web.stop.ended: The line has reached its end.
web.stop.start: Start on a cell that has a number.
web.lack.cells: Nearly! Some cells are still empty.
web.lack.links: Nearly! The line must pass through every diamond.
web.hint.unsure: Yours may be one of several answers. Press Hint again to follow the book’s instead.
web.help: How to play
web.help.lines: Drag from anywhere to draw. Pieces join where they meet. Drag back to undo, or start along a line to rub it out.
web.keys: Keyboard
web.keys.move: Arrow keys move. Space lowers and lifts the pen.
web.keys.slant: Home, Page Up, End and Page Down, or Q, E, Z and C, move at a slant.
web.keys.back: Backspace takes a step back.
web.keys.numbers: Digits write, Backspace erases, + and − choose the way to count.
web.keys.commands: Ctrl+Z undoes, Ctrl+Y redoes, H gives a hint.
web.board: Board of {rows} rows and {columns} columns
web.cell.place: row {row}, column {column}
web.cell.given: given {number}
web.cell.empty: empty
web.cell.line: on the line from {number}
web.cell.wall: wall towards {place}
web.cell.link: diamond towards {place}
web.cell.drawing: pen down
web.example: An example, solved
web.best: Best {time}
web.selected: The text is selected, for you to copy.
web.left_over: 'Begun on {date}, and still open:'
web.kind: Kind of puzzle
web.level: Level
web.practice: Practice
web.practice.deal: Deal one
web.practice.left: 'Unsolved: {count}'
web.hint.again: Press Hint again for the move.
web.hint.more: Press Hint again for the reason.
web.hint.taken: That step is on the board now.
web.watch: Watch
web.watch.play: Play
web.watch.pause: Pause
web.watch.back: Previous step
web.watch.on: Next step
web.watch.step: Step
web.watch.share: This level’s rules decide {percent}% of the board.
web.watch.stuck: These rules go no further.
web.watch.choice: From here on there may be more than one answer.
web.watch.done: The whole board is decided.
web.message: 'Hidden message: {letters}'
web.keys.labels: Type a label, or as much of it as no other begins with.
web.keys.letters: Here letters only write. ? gives a hint.
web.cell.letter: letter {letter}
web.cell.joined: line towards {place}
web.lack.one-loop: Nearly! There must be one loop, and no other line.
web.stop.branch: A line never branches or crosses another. Drag along one to rub it out.
web.help.cross: To mark where no line goes, tap the side between two cells, or drag with Cross on or with the right mouse button.
web.help.sides: Tap between two dots for a line, and again for a cross. Dragging with Cross on, or with the right mouse button, crosses out too.
web.cross: Cross
web.crossing: Dragging now crosses out where no line goes.
web.keys.cross: Shift with a move crosses out that way, or clears the cross.
web.cell.crossed: cross towards {place}
web.lack.stray: Nearly! A piece of line is left over.
web.practice.done: 'That was the last one: {kind}, {level}.'
web.stop.given: That cell is given, and cannot be changed.
web.stop.unknown: There is no {keys} on this board.
web.hint.look: Look at the shaded spot.
web.hint.ways: Count the ways that are left at the shaded spot.
web.hint.one-way: The line has only one way on from here.
web.hint.two-ways: A line must pass here, and only two ways are left.
web.hint.granted: A line at a grey cross would break a rule.
web.hint.touches: '{x} must touch {y}, and only one empty cell does.'
web.hint.reach: Count the steps from {y} through empty cells. That leaves one cell for {x}.
web.hint.which: What can still reach the shaded cell?
web.hint.only: It must be filled, and only one missing number can reach it.
web.hint.forced: That forces the numbered steps.
web.hint.broken: With your marks, that breaks a rule at the red spot.
web.hint.mistake: What is marked in red is a mistake.
web.hint.rub: Press Hint again to take out all that is wrong.
web.hint.mended: All that is left is right.
web.hint.followed: What is left agrees with the book’s answer.
web.hint.extended: Here is the way on.
