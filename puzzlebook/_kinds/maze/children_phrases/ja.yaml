children.kind.maze.rule: みちを さがそう。かべは とおれないよ。
pictured.how-to.maze: えから えまで せんを ひこう。かべは とおれないよ。いきどまりなら、もどって ほかの みちを ためそう。
