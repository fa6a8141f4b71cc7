children.kind.masyu.rule: &children-masyu-rule Teken één rondje door alle cirkels. Ga bij wit rechtdoor, en sla af in het vakje ervoor of erna. Sla af bij zwart, en ga rechtdoor in de vakjes ervoor en erna.
children.how-to.masyu: *children-masyu-rule
