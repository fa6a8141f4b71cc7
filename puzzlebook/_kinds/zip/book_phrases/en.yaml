kind.zip.brief: One line through every cell, numbers in order.
kind.gated.brief: One line through every cell, gates in order.
look.order: At {a}, can {x} lead to {y}?
look.too-soon: Could {a} end the line too soon?
look.out-of-order: Keep {x} from {y}, near {a}.
look.finished: Don’t finish too soon at {a}.
look.last-door: Pair up the loose ends near {a}.
look.no-split: What could be cut off at {a}?
look.walled-off: From {a}, how can you reach {y}?
look.walled-off-both: How can {a} reach {y} or {z}?
look.colour-count: Count dark and light near {a}.
walk.not.order: '{a} cannot join {b}, for that would lead from {x} straight to {y}. The line goes the other way.'
walk.not.too-soon: Joining {a} to {b} would end the line with cells left over, so it goes the other way.
