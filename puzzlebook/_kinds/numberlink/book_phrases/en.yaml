kind.numberlink.brief: Join equal numbers, and use every cell.
rules.brief-no-fill: Join equal numbers.
look.ends-meet: Whose line is that beside {a}?
look.no-u-turn: Avoid a U-turn at {a}.
look.corner-diagonal: Which way can {a} bend?
look.blocked-diagonal: Follow the diagonals from {a}.
look.pairs-meet: Keep {x} and {y} apart at {a}.
look.alongside: Don’t double back at {a}.
