kind.numberlink.name: Numberlink
kind.numberlink.rule: Join each pair of equal numbers with a line. Lines never cross or branch, and every cell is used.
how-to.numberlink: Join each pair of equal numbers with a line. Lines step between cells that share a side, and never cross or branch. When you are done, every cell is used.
how-to.pairs: Join each pair of equal numbers with a line. Lines step between cells that share a side, and never cross or branch.
how-to.no-fill: Every cell is used, unless a puzzle says that cells may stay empty.
puzzle.no-fill: Cells may stay empty.
rules.no-fill: Join each pair of equal numbers with a line. Lines never cross or branch, and cells may stay empty.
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
rule.no-u-turn.why: In these puzzles a line never runs alongside itself. Rule out any step that would make it do so.
rule.corner-diagonal.name: Corner diagonal
rule.corner-diagonal.why: As no line runs alongside itself, the cell inside a bend holds a number or the same bend. So a line bends only where the diagonal inward reaches a number.
rule.blocked-diagonal.name: Blocked diagonal
rule.blocked-diagonal.why: As no line runs alongside itself, bends nest along a diagonal. Where lines or crosses get in their way, the line cannot bend so.
rule.short-test.name: Short what-if
rule.short-test.why: Suppose a step were taken, or left out. If a few forced steps then leave a cell stuck, the opposite is true.
rule.long-test.name: Deep what-if
rule.long-test.why: Suppose a step were taken, or left out, and follow it as far as it goes. If a cell ends up stuck, the opposite is true.
how-to.taut: "In these puzzles a line never runs alongside itself: two of its cells that share a side are always joined."
because.other-pair: "{a} belongs to {x}, and {b} to {y}."
because.same-pair: "{a} and {b} both belong to {x}, and a line never runs alongside itself."
because.u-turn: Joining {a} and {b} would put {a} on the same line as {c} beside it, and a line never runs alongside itself.
because.diagonal: A bend at {a} that opens towards {b} would repeat as far as {b}, where the edge leaves no room for it.
because.blocked-diagonal: A bend at {a} that opens towards {b} would repeat as far as {b}, where the lines and crosses do not allow it.
because.sharp-bend: A sharp bend at {a} would make the line run alongside itself, which it never does in these puzzles.
because.pairs-meet: Then the lines of {x} and {y} meet at {a}.
because.alongside: Then a line runs alongside itself, between {a} and {b}.
because.bad-bend: Then the line must bend at {a}, but the bends that would lie inside it do not fit at {b}.
because.doubles-back: Then the line at {a} must run alongside itself.
because.nested-bends: In these puzzles a line never runs alongside itself, so inside a bend lies the same bend or a number.
because.blocked-number: A bend at {a} that opens towards {b} would wrap round the number there, and shut in its line.
