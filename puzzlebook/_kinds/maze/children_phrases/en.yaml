children.kind.maze.rule: Find the way. Do not cross a wall.
pictured.how-to.maze: Draw a line from one picture to the other. Do not cross a wall. If you get stuck, go back and try another way.
