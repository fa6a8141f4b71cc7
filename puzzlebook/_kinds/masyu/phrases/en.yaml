kind.masyu.name: Pearls
kind.masyu.rule: "One loop through all circles: straight on white with a turn next to it, a turn on black with none next to it."
how-to.masyu: Draw one closed loop through every circle. It steps between cells that share a side, never crosses itself, and need not use every cell. At a white circle it goes straight, and turns in the cell just before, just after, or both. At a black circle it turns, and goes straight through the next cell on both sides.
rule.loop-closed.name: Loop closed
rule.loop-closed.why: The loop is closed, so no other step is used.
rule.loop-no-branch.name: No branches
rule.loop-no-branch.why: A cell that the loop has passed through takes no third line.
rule.loop-dead-end.name: No dead ends
rule.loop-dead-end.why: A cell with only one way in stays empty.
rule.loop-goes-on.name: One way on
rule.loop-goes-on.why: A loose end with only one exit left takes it.
rule.white-through.name: Through white
rule.white-through.why: A line that enters a white circle goes straight on.
rule.black-leg.name: Leg of black
rule.black-leg.why: A line that leaves a black circle runs straight for two steps. That is one of its two legs.
rule.white-blocked.name: White with a shut side
rule.white-blocked.why: If one side of a white circle is shut, the loop passes it the other way.
rule.black-blocked.name: Black short of room
rule.black-blocked.why: If a black circle has no room for a straight leg of two steps on one side, a leg runs the opposite way.
rule.black-pair.name: Black beside black
rule.black-pair.why: Both circles are turns, so no leg joins them. Their legs point away from each other.
rule.white-turn.name: Turn after white
rule.white-turn.why: If the line cannot turn on one side of a white circle, it turns on the other.
rule.early-loop.name: No early loop
rule.early-loop.why: A loop that leaves out a circle must not be closed.
rule.white-row.name: White needs a turn
rule.white-row.why: The loop cannot pass a white circle in a direction where it could turn on neither side.
rule.loop-parity.name: Count the ends
rule.loop-parity.why: Loose ends pair up. An area uses its last way out only if it holds an odd number of them.
rule.loop-short-what-if.name: Short what-if
rule.loop-short-what-if.why: Try a step one way. If that breaks a rule within three rounds of forced steps, the opposite holds.
rule.loop-long-what-if.name: Long what-if
rule.loop-long-what-if.why: Try a step one way, and follow the forced steps however far they go. If they break a rule, the opposite holds.
because.loop-goes-on: The line at {a} has only one way on.
because.white-through: The line goes straight through the white circle at {a}.
because.black-leg: A line from the black circle at {a} runs straight for two steps, and none leaves opposite it.
because.white-blocked: One side of the white circle at {a} is shut, so the loop passes it the other way.
because.black-blocked: The black circle at {a} has no room for a leg on the side away from {b}, so the leg runs to {b}.
because.black-pair: The black circle at {a} has a black neighbour at {b}, so its leg points away from there.
because.white-turn: The line through the white circle at {a} cannot turn at {b}, so it turns at {c}.
because.early-loop: Joining {a} and {b} would close the loop with circles or lines left out.
because.white-row: A line from {b} through the white circle at {a} to {c} could turn at neither end.
because.loop-odd-ends: The shaded area has an odd number of loose ends ({n}), and its last way out is from {a} to {b}.
because.loop-even-ends: The shaded area has an even number of loose ends ({n}), so none is left for its last way out, from {a} to {b}.
because.loop-too-small: Then the loop closes at {a} with circles or lines left out.
because.loop-branches: Then three lines meet at {a}.
because.loop-stuck: Then the line at {a} has no way on.
because.white-broken: Then the loop cannot go straight through the white circle at {a} and turn next to it.
because.black-broken: Then the black circle at {a} cannot have a turn with two straight legs.
