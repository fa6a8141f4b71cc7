children.kind.masyu.rule: &children-masyu-rule Draw one loop through all the circles. Go straight through white, and turn in the box before or after it. Turn on black, and go straight through the boxes before and after it.
children.how-to.masyu: *children-masyu-rule
