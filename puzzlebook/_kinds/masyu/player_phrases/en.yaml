web.help.loop: Drag from any cell to draw. Drag back to undo, or start along a line to rub it out.
web.hint.loop: Here is more of the loop.
web.stop.branch: The loop never branches or crosses itself.
web.stop.white: The loop goes straight through a white circle.
web.stop.black: The loop turns on a black circle.
web.clash.white: The loop must turn just before or just after the marked white circle.
web.clash.black: The loop must go straight on both sides of the marked black circle.
web.lack.pearls: The loop is closed, but it must pass through every circle.
web.lack.one-loop: Nearly! There must be one loop, and no other line.
web.cell.white: white circle
web.cell.black: black circle
