kind.slitherlink.brief: One loop. A number counts the loop’s sides around it.
walk.slitherlink.last: Counting round the numbers and the dots closes the loop.
look.three-beside-zero: The 3 beside the 0, at {p}.
look.three-diagonal-zero: The 3 at {p}, and the 0 near it.
look.fence-goes-on: Follow the line near {a}.
look.fence-enough: Count round the {x} at {p}.
look.fence-needed: What is left for the {x} at {p}?
look.threes-beside: The two 3s, at {p} and {q}.
look.corner-three: The 3 at {p} is cornered.
look.corner-one: The 1 at {p} is cornered.
look.threes-diagonal: The diagonal from {p} to {q}.
look.fence-early-loop: Would it close early near {a}?
look.into-three: A line reaches the 3 at {p}.
look.into-one: A line reaches the 1 at {p}.
look.fence-way-out: How does a line leave {p}?
look.corner-two: The 2 at {p} is cornered.
look.into-two: A line reaches the 2 at {p}.
look.fence-zero: Start from the 0 at {p}.
look.fence-inside: Is {p} inside or outside?
look.fence-outside: Is {p} inside or outside?
look.fence-unlike: '{p} and {q}: inside or out?'
look.fence-alike: '{p} and {q}: inside or out?'
look.fence-too-small: Avoid a small loop near {a}.
look.fence-branches: Avoid a branch near {a}.
look.fence-stuck: Avoid a dead end near {a}.
look.fence-broken: What would spoil the {x} at {p}?
walk.corner-three: Where no other line can reach its corner, a 3 takes both sides there.
walk.corner-one: Where no other line can reach its corner, a 1 takes neither side there.
walk.fence-enough: A number with all its lines takes no more.
walk.fence-goes-on: A line with one way on takes it.
walk.fence-zero: A 0 has no lines.
hint.try-sides: 'Try the sides of {a}.'
hint.try-sides-watch: 'Try the sides of {a}; watch {b}.'
