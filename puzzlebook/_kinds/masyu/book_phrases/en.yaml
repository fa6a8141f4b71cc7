kind.masyu.brief: One loop. Go straight on white, turn on black.
look.loop-goes-on: Follow the loose end at {a}.
look.white-blocked: Which way through white {a}?
look.black-blocked: Where has black {a} room?
look.black-pair: Can black {a} join its neighbour?
look.white-turn: Where is the turn for white {a}?
look.early-loop: Would {a} close the loop early?
look.white-row: White {a} needs a turn beside it.
look.loop-parity: Pair up the loose ends near {a}.
look.loop-too-small: Beware of a small loop at {a}.
look.loop-stuck: Leave the line at {a} a way on.
look.white-broken: What would spoil white {a}?
look.black-broken: Leave black {a} its two legs.
walk.not.white-turn: The white circle at {a} can have its turn only at {c}, which forces the bold line.
