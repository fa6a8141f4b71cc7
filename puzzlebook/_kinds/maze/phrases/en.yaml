kind.maze.name: Maze
kind.maze.rule: Find the way from the start to the end without crossing a wall.
kind.maze.brief: Find the way through.
how-to.maze: Go in where the arrow points in, and draw a line to the way out. Never cross a wall. If you come to a dead end, go back to the last fork and try another turn.
rule.maze-passage.name: Follow the passage
rule.maze-passage.why: Where there is only one way on, take it.
rule.maze-dead-end.name: Dead end
rule.maze-dead-end.why: Look ahead at a fork. A turn that ends in a wall is not the way.
rule.maze-wrong-turn.name: Wrong turn
rule.maze-wrong-turn.why: Follow a turn with your eye before you draw. If all its branches end, take another.
rule.maze-long-turn.name: Long wrong turn
rule.maze-long-turn.why: A turn that heads for the end may still be wrong. Mark the fork, so that you can find it again.
rule.maze-false-way.name: False way
rule.maze-false-way.why: Some wrong turns run through a whole part of the maze. Work from the end too, until the two lines meet.
because.maze-passage: From {a} there is only one way on, as far as {b}.
because.maze-fork: At {a}, only the turn to {b} leads through. Any other comes to a dead end.
look.maze-fork: Which turn at {a} leads on?
look.maze-passage: Follow the passage from {a}.
walk.maze-passage: Follow the passage for as long as there is no choice.
walk.maze-dead-end: The shaded turn is a dead end, so take the other.
walk.maze.last: Keep on to the way out.
look.maze-hint: Can you get to {c}?
move.maze-hint: At {a}, go on to {b}.
walk.maze-again: Look ahead at every fork, and leave the dead end out.
