kind.numberlink.name: Numberlink
kind.numberlink.rule: Join each pair. Lines never cross, and every cell is used.
how-to.numberlink: Join each pair of equal numbers with a line. Lines step between cells that share a side, and never cross or branch. When you are done, every cell is used.
how-to.no-fill: Where a puzzle says so, cells may stay empty.
rules.no-fill: Join each pair. Lines never cross, and cells may stay empty.
rule.no-branch.name: No branches
rule.no-branch.why: The shaded cell has all the line it can hold, so nothing else enters it.
rule.wrong-join.name: No wrong join
rule.wrong-join.why: The shaded cells belong to different pairs, so they are not joined.
rule.forced-exit.name: Forced exit
rule.forced-exit.why: The shaded cell has no exit to spare, so its line uses all that are left.
rule.no-ring.name: No rings
rule.no-ring.why: Joining the shaded cells would close a ring.
rule.ends-meet.name: Ends meet
rule.ends-meet.why: The two halves of one line lie side by side in the shaded cells, so they join.
rule.no-u-turn.name: No U-turn
rule.no-u-turn.why: With the marked step, a line would run alongside itself in the shaded cells.
rule.corner-diagonal.name: Corner diagonal
rule.corner-diagonal.why: Bends nest along a diagonal until they reach a number. The shaded diagonal leads to none, so the line cannot bend that way.
rule.blocked-diagonal.name: Blocked diagonal
rule.blocked-diagonal.why: Bends nest along a diagonal until they reach a number. The shaded diagonal is blocked before that, so the line cannot bend that way.
rule.short-test.name: Short what-if
rule.short-test.why: Try the opposite of this mark. Within three rounds of forced steps, a shaded cell is stuck.
rule.long-test.name: Deep what-if
rule.long-test.why: Try the opposite of this mark, and follow every rule you know until a shaded cell is stuck.
