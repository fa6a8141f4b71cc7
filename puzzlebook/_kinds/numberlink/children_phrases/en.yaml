children.kind.numberlink.rule: &children-numberlink-rule Join the numbers that are the same. Use every box. Lines do not cross.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: Join the numbers that are the same. Lines do not cross.
children.rules.no-fill: Join the numbers that are the same. Lines do not cross. Some boxes may stay empty.
children.kind.numberlink.brief: Join the numbers that are the same. Use every box.
children.rules.brief-no-fill: Join the numbers that are the same.
pictured.kind.numberlink.rule: &pictured-numberlink-rule Join the pictures that are the same. Use every box. Lines do not cross.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: Join the pictures that are the same. Lines do not cross.
pictured.rules.no-fill: Join the pictures that are the same. Lines do not cross. Some boxes may stay empty.
pictured.kind.numberlink.brief: Join the pictures that are the same. Use every box.
pictured.rules.brief-no-fill: Join the pictures that are the same.
children.puzzle.no-fill: Some boxes may stay empty.
children.how-to.no-fill: Use every box, unless the puzzle says that some may stay empty.
children.how-to.taut: A line never runs right beside itself.
pictured.web.stop.pair: That picture belongs to another pair.
pictured.rule.corner-diagonal.why: As no line runs alongside itself, the cell inside a bend holds a picture or the same bend. So a line bends only where the diagonal inward reaches a picture.
pictured.because.nested-bends: In these puzzles a line never runs alongside itself, so inside a bend lies the same bend or a picture.
pictured.because.blocked-number: A bend at {a} that opens towards {b} would wrap round the picture there, and shut in its line.
