step.and: "{a} and {b}"
step.or: "{a} or {b}"
step.suppose-on: Suppose the line took {links}.
step.suppose-off: Suppose the line did not take {links}.
step.suppose-placed: Suppose {x} were in {a}.
step.forces: That forces {steps}.
step.mark-on: "{links}"
step.mark-off: a cross at {links}
step.mark-placed: "{x} in {a}"
step.mark-barred: no {x} in {a}
step.so-on: So draw {links}.
step.so-off: So rule out {links}.
step.so-placed: So {x} goes in {a}.
step.so-barred: So {a} is not {x}.
because.full: "{a} has all the line it can hold."
because.two-exits: "{a} has only two exits left."
because.one-exit: The line has only one way on from {a}.
because.loop: Joining {a} and {b} would close a loop.
because.dead-end: Then {a} is a dead end.
because.no-way-on: Then the line has no way on from {a}.
because.branch: Then the line branches at {a}.
because.closed: Then the line closes a loop at {a}.
because.colours: Colour the shaded cells like a checkerboard. The dark ones still need {n} exits and the light ones {m}. A step inside serves one of each, so the dark cells take all their ways out ({k}), and the light ones none.
because.colours-even: Colour the shaded cells like a checkerboard. The dark ones still need {n} exits, and so do the light ones. The dark ones have no way out, so they use up all the exits of the light ones.
step.by-rule: "{marks} (“{rule}”)"
rules.no-diagonals: No diagonal steps.
