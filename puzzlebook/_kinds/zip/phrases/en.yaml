kind.gated.name: Gates
kind.zip.name: Line
kind.gated.rule: Draw one line from {start} to {end} that visits every cell once. Pass the numbers in order.
kind.zip.rule: Draw one line from 1 to {last} that visits every cell once. Pass the numbers in order.
mark.start: S
mark.end: E
how-to.gated: Draw one line from {start} to {end} that visits every cell exactly once. Step from a cell to one that shares a side with it, and pass through the numbered gates in order.
how-to.zip: Draw one line from 1 to the highest number that visits every cell exactly once. Step from a cell to one that shares a side with it, and pass through the numbers in order.
rules.zip: Draw one line from 1 to the highest number that visits every cell once. Pass the numbers in order.
rule.full-cell.name: Full cell
rule.full-cell.why: The line has been through this cell, so nothing else can enter it.
rule.two-exits.name: Only exits
rule.two-exits.why: The shaded cell has no exit to spare, so the line uses all it has left.
rule.no-loop.name: No loops
rule.no-loop.why: Joining the shaded cells would close a loop.
rule.early-finish.name: Not too soon
rule.early-finish.why: Joining the shaded cells would finish the line with cells left over.
rule.in-order.name: In order
rule.in-order.why: Joining the shaded cells would pass the numbers out of order.
rule.dead-end.name: No dead ends
rule.dead-end.why: Taking the marked step would make the shaded cell a dead end.
rule.needed-exit.name: Needed exit
rule.needed-exit.why: Without this step, the cells at its ends must use all their other exits, and that leaves a cell stuck.
rule.last-door.name: Last door
rule.last-door.why: Loose ends pair up. The shaded room uses its last door only if one end is left over.
rule.no-split.name: Keep it whole
rule.no-split.why: Without the bold step, the line could not take in both the shaded cells and the rest.
rule.walled-off.name: Walled off
rule.walled-off.why: A line entering the shaded room here could reach neither the next number nor the one before.
rule.short-trial.name: Short what-if
rule.short-trial.why: Suppose a step were taken, or left out. If a few forced steps then leave a cell stuck, the opposite is true.
rule.colour-count.name: Checkerboard count
rule.colour-count.why: The line alternates dark and light. Count the ends of each colour in the shaded cells; only this balances them.
rule.long-trial.name: Long what-if
rule.long-trial.why: Suppose a step were taken, or left out, and follow it as far as it goes. If a cell ends up stuck, the opposite is true.
because.order: Joining {a} and {b} would lead from {x} straight to {y}.
because.too-soon: Joining {a} and {b} would finish the line with cells left over.
because.out-of-order: Then the line runs from {x} straight to {y}.
because.finished: Then the line is finished with cells left over.
because.odd-ends: "{a}–{b} is the last door of the shaded room. Loose ends join in pairs, and the room has {n}, so one must leave."
because.even-ends: "{a}–{b} is the last door of the shaded room. Loose ends join in pairs, and the room has {n}, so none can leave."
because.one-door: Only {a}–{b} joins the shaded cells to the rest.
because.two-doors: Only {a}–{b} and {c}–{d} join the shaded cells to the rest, and the line needs a way in and a way out.
because.walled-off: The line at {a} comes from {x} and must reach {y}. It cannot get there through {b} and the shaded room.
because.walled-off-both: The line at {a} comes from {x} and must reach {y} or {z}. It can get to neither through {b} and the shaded room.
