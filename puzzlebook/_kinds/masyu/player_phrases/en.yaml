web.stop.white: The loop goes straight through a white circle.
web.stop.black: The loop turns on a black circle.
web.clash.white: The loop must turn just before or just after the marked white circle.
web.clash.black: The loop must go straight on both sides of the marked black circle.
web.lack.pearls: The loop is closed, but it must pass through every circle.
web.cell.white: white circle
web.cell.black: black circle
