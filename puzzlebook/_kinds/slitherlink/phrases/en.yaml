kind.slitherlink.name: Fences
kind.slitherlink.rule: Join the dots into one loop. Each number says how many of its square’s sides the loop takes.
how-to.slitherlink: Join neighbouring dots, across or down, to make one closed loop that never branches or touches itself. A number says how many of the four sides of its square are part of the loop. A square without a number may have any. It helps to put a small cross wherever no line can go.
rule.fence-closed.name: Loop closed
rule.fence-closed.why: The loop is closed, so no other side is used.
rule.fence-no-branch.name: No branches
rule.fence-no-branch.why: A dot with two lines takes no third.
rule.fence-dead-end.name: No dead ends
rule.fence-dead-end.why: A dot with only one way in stays empty.
rule.three-beside-zero.name: 3 beside a 0
rule.three-beside-zero.why: A 0 has no lines, so a 3 beside it takes its other three sides.
rule.three-diagonal-zero.name: 3 diagonal to a 0
rule.three-diagonal-zero.why: No line gets past a 0, so a 3 diagonal to it takes both sides at their shared dot.
rule.fence-goes-on.name: One way on
rule.fence-goes-on.why: A loose end with only one way left takes it.
rule.fence-enough.name: Enough lines
rule.fence-enough.why: A number that has all its lines gets a cross on every other side.
rule.fence-needed.name: Every side left
rule.fence-needed.why: A number with only just enough sides left takes them all.
rule.threes-beside.name: 3s side by side
rule.threes-beside.why: Two 3s side by side have a line between them and one at each end, like three rungs of a ladder.
rule.corner-three.name: 3 in a corner
rule.corner-three.why: In a corner the loop takes both sides or neither. A 3 can spare only one, so it takes both.
rule.corner-one.name: 1 in a corner
rule.corner-one.why: In a corner the loop takes both sides or neither. A 1 cannot take both, so it takes neither.
rule.threes-diagonal.name: Diagonal 3s
rule.threes-diagonal.why: Two 3s on a diagonal each take the two sides farthest from the other, even with 2s between them.
rule.fence-early-loop.name: No early loop
rule.fence-early-loop.why: The loop must not be closed while another line, or a number that needs one, is left out.
rule.into-three.name: Line into a 3
rule.into-three.why: A line that reaches a corner of a 3 must turn along it, and the two far sides are lines.
rule.into-one.name: Line into a 1
rule.into-one.why: A line that must go on along a 1 is its only line, so the two far sides are crossed.
rule.fence-way-out.name: Out at a corner
rule.fence-way-out.why: If a number needs just one of the two sides at a corner, one line leaves that corner, whichever it is.
rule.corner-two.name: 2 in a corner
rule.corner-two.why: A 2 in a corner takes both sides there or both others. Either way, a line leaves each neighbouring corner.
rule.into-two.name: Line into a 2
rule.into-two.why: A line that reaches a corner of a 2 can take only one side there, so another is on the far side.
rule.inside-outside.name: Inside and outside
rule.inside-outside.why: Each line that you cross takes you into the loop or out of it. A line parts inside from outside, and nothing else does.
rule.fence-short-what-if.name: Short what-if
rule.fence-short-what-if.why: Try a side one way. If that breaks a rule within three rounds of forced steps, the opposite holds.
rule.fence-long-what-if.name: Long what-if
rule.fence-long-what-if.why: Try a side one way, and follow the forced steps however far they go. If they break a rule, the opposite holds.
because.three-beside-zero: The 3 at {p} cannot use the side that it shares with the 0 at {q}.
because.three-diagonal-zero: The 3 at {p} needs a side at the dot that it shares with the 0 at {q}, and a line there can only turn round the 3.
because.fence-goes-on: The line at {a} has only one way on.
because.fence-enough: The {x} at {p} has all its lines.
because.fence-needed: The {x} at {p} needs every side that it has left.
because.threes-beside: The 3s at {p} and {q} stand side by side, so they make rungs, and the middle one cannot run straight on.
because.corner-three: Both ways out of one corner of the 3 at {p} are shut, and it cannot spare both sides there.
because.corner-one: Both ways out of one corner of the 1 at {p} are shut, so one line there would bring a second.
because.threes-diagonal: The 3s at {p} and {q} lie on a diagonal, with nothing but 2s, if anything, between them. Each takes its two far sides.
because.fence-early-loop: Joining the line at {a} to its other end would close the loop with lines still needed elsewhere.
because.into-three: A line reaches a corner of the 3 at {p}. It must go on along the 3, which needs both far sides too.
because.into-one: A line reaches a corner of the 1 at {p}, and can only go on along it. That uses up the 1.
because.fence-way-out: The {x} at {p} needs just one of two sides that meet, so exactly one line leaves the dot between them.
because.corner-two: The 2 at {p} is cornered, so it takes both sides there or both others. Either way, one line leaves each of the next corners.
because.into-two: A line reaches a corner of the 2 at {p}, which leaves it one side there and one of the far two.
because.fence-zero: The 0 at {p} has no lines.
because.fence-inside: The shaded way in from the edge to {p} crosses an odd number of lines ({n}), so it is inside the loop.
because.fence-outside: The shaded way in from the edge to {p} crosses an even number of lines ({n}), so it is outside the loop.
because.fence-unlike: From {p} round to {q}, by the shaded squares and any way off the board, you cross an odd number of lines ({n}). One is inside the loop and the other outside.
because.fence-alike: From {p} round to {q}, by the shaded squares and any way off the board, you cross an even number of lines ({n}). Both are on the same side of the loop.
because.fence-too-small: Then the loop closes at {a} with other lines left out.
because.fence-branches: Then three lines meet at {a}.
because.fence-stuck: Then the line at {a} has no way on.
because.fence-broken: Then the {x} at {p} cannot have the right number of lines.
