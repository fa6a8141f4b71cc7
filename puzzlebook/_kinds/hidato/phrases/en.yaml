kind.hidato.name: Hidoku
kind.numbrix.name: Number Path
kind.hidato.rule: Fill every cell with the numbers 1 to {last}. Each number touches the next, at a side or a corner.
kind.numbrix.rule: Fill every cell with the numbers 1 to {last}. Each number shares a side with the next.
how-to.hidato: Write a number in every empty cell, so that the numbers make one unbroken chain from 1 to the highest. Each number touches the next, at a side or at a corner.
how-to.numbrix: Write a number in every empty cell, so that the numbers make one unbroken chain from 1 to the highest. Each number shares a side with the next.
rules.hidato: Fill in the missing numbers so that each touches the next, at a side or a corner.
rules.numbrix: Fill in the missing numbers so that each shares a side with the next.
rule.given-link.name: Given link
rule.given-link.why: The marked link joins two consecutive numbers, so {number} goes at its other end.
rule.gap-of-one.name: Gap of one
rule.gap-of-one.why: Only one empty cell touches both the number before {number} and the number after it.
rule.last-free-cell.name: Last free cell
rule.last-free-cell.why: The shaded number has just one empty neighbour left, so {number} goes there.
rule.taut-run.name: Taut run
rule.taut-run.why: The shaded numbers are so far apart that no step can be wasted, which leaves one cell for {number}.
rule.one-cell.name: One cell for a number
rule.one-cell.why: Count the steps from the shaded numbers. Only one empty cell is near enough for {number}.
rule.cornered-cell.name: Cornered cell
rule.cornered-cell.why: This cell has only two ways in and out, so the path takes both, and {number} goes here.
rule.detour.name: Detour
rule.detour.why: The path must go around the filled cells, and then only one cell is the right number of steps away for {number}.
rule.one-number.name: One number for a cell
rule.one-number.why: The shaded cell must be filled, and of all the missing numbers only {number} can reach it.
rule.both-sides.name: In and out
rule.both-sides.why: The path cannot leave a cell the way it came in. Try that in the shaded cells, and {number} has to go here.
rule.corridor.name: Corridor
rule.corridor.why: A cell with only two usable neighbours joins both. Follow that through the shaded cells, and {number} has to go here.
rule.number-pair.name: Two numbers, two cells
rule.number-pair.why: Two missing numbers need the same two cells among those shaded. No other number can use those, so {number} has to go here.
rule.number-what-if.name: What if?
rule.number-what-if.why: There are two cells for {number}. Try the dashed one, and you get stuck among the shaded cells.
rule.number-long-what-if.name: A longer what-if
rule.number-long-what-if.why: Try {number} where it is dashed and carry on through the shaded cells. You get stuck, so it goes in the cell that is left.
because.linked: "{a} is linked to {x}."
because.between: Only {a} touches both {y} and {z}.
because.last-neighbour: "{a} is the last empty cell next to {x}."
because.taut: From {y} to {z} is {n} steps, with none to spare.
because.beside: "{x} must touch {y} and be within {n} steps of {z}."
because.reach: "{x} must be within {n} steps of {y} and {m} steps of {z}."
because.reach-one: Only one empty cell is near enough to {y}.
because.cornered: The only ways in and out of {a} are {b}, and one of them holds {x}.
because.way: Every way from {y} to {z} in {n} steps, through empty cells, has {x} in the same cell.
because.way-one: Every way on from {y}, through empty cells, has {x} in the same cell.
because.only-cell: "{x} fits only one cell."
because.only-number: "{a} must be filled, and only {x} can reach it."
because.options: The only cells for {x} are {a}.
because.both-sides: With {x} in {a}, both {y} and {z} would need {b}.
because.no-return: The path cannot go from {b} to {a} and straight back.
because.corridor: "{a} can be joined only to {b}."
because.pair: "{x} and {y} need {a} between them, so nothing else goes there."
because.last-cell: That leaves one cell for {x}.
because.last-number: Now only {x} can reach {a}.
because.no-cell: Then no cell is left for {x}, between {y} and {z}.
because.no-way: Then {x} cannot reach {y} in {n} steps.
because.run-stuck: Then the path through {x} in {a} cannot be completed.
because.no-number: Then nothing can reach {a}.
labels.hidato: Fill every empty cell, so that each one touches the next, at a side or a corner.
labels.numbrix: Fill every empty cell, so that each one shares a side with the next.
labels.count: "Count in steps of {step}: {labels}"
labels.count-back: "Count back in steps of {step}: {labels}"
labels.alphabet: "Follow the alphabet: {labels}"
labels.list: "Follow this order: {labels}."
labels.letters: abcdefghijklmnopqrstuvwxyz
