web.stop.placed: No number is missing next to this one.
web.help.numbers: Drag from a number to write the next ones, or tap a cell and type. The +1 key switches between counting up and down. Drag back to undo.
web.clash.twice: What is marked in red is on the board twice.
web.clash.apart: What is marked in red lies apart from the one before or after it.
