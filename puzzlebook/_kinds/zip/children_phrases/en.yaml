rules.first-picture: Start at {start}.
rules.pictured-line: Draw one line through every box to the other picture. Follow the numbers in order.
children.kind.gated.rule: &children-gated-rule Draw one line from {start} to {end}. Go through every box once. Follow the numbers in order.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule Start at 1 and draw one line to the biggest number. Go through every box once. Follow the numbers in order.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
