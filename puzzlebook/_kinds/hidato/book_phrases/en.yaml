kind.hidato.brief: Count on from cell to cell, diagonals too.
kind.numbrix.brief: Count on from cell to cell, across sides only.
look.linked: Follow the link from {x}.
look.between: What touches both {y} and {z}?
look.last-neighbour: What is still free beside {x}?
look.taut: Count the steps from {y} to {z}.
look.beside: Head from {y} towards {z}.
look.cornered: How do you get in and out of {a}?
look.way: Find a way from {y} to {z}.
look.only-number: What can still reach {a}?
look.corridor: Which cells can {a} join?
look.pair: Where can {x} and {y} go?
look.last-cell: Give {x} a way in and a way out.
look.last-number: What could fill {a} and go on?
look.no-way: 'Try {number}: can {x} reach {y}?'
look.no-cell: Place {number}, leaving room for {x}.
walk.between: Only {a} touches both {y} and {z}, so it holds {x}.
walk.last-neighbour: Only {a} is still free beside {x}, so {number} goes there.
walk.taut: From {y} to {z} there is no step to spare, so {x} goes in {a}.
