hint.place: Look closely at {a}.
hint.number: Where can {x} go?
hint.try: Try each way at {a}.
hint.try-first: Try {a}.
hint.try-watch: Try each way at {a}; watch {b}.
hint.which-way: Which way from {a}? Watch {b}.
hint.try-number: Try each place for {x}.
hint.try-number-watch: Try placing {x}, and watch {a}.
hint.goes-in: '{x} goes in {a}.'
hint.holds: '{a} must be {x}.'
hint.not-in: '{a} is not {x}.'
hint.join: Join {a} to {b}.
hint.instead: From {a} go to {b}, not {c}.
hint.turn: Turn at {b}, from {a} to {c}.
hint.straight: Go straight from {a} to {c}.
hint.draw: Draw {links}.
hint.cross: Rule out {links}.
hints.first: Where to look
hints.hardest: One step
hints.look-intro: For when the obvious moves run out. If that is not enough, “{title}” gives the move.
hints.step-intro: One sure move for each puzzle. Make it, and carry on from there.
hints.cells: C4 is the cell in column C, row 4.
lessons.small: Here is a small one, solved.
lessons.harder: When that is not enough
hints.key: 'Dashed marks are only tried: they start at ? and go wrong at !'
look.two-exits: Count the ways out of {a}.
look.one-exit: Which way on from {a}?
look.loop: Could {a} close a loop?
look.dead-end: Keep a way out of {a}.
look.no-way-on: Don’t box in the line at {a}.
look.branch: Beware of a fork at {a}.
look.closed: Beware of a loop at {a}.
walk.corner: A corner has only two ways out, so the line uses both.
walk.two-exits: A shaded cell has just two ways left, so the line takes both.
walk.one-exit: From a shaded cell there is only one way on.
walk.not.loop: Joining {a} to {b} would close a loop, so the line goes the other way.
walk.likewise: Likewise {x}.
walk.last: The rest follows in the same way.
