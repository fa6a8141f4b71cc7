children.kind.masyu.rule: &children-masyu-rule Male einen Rundweg durch alle Kreise. Geh bei Weiß geradeaus und bieg im Kästchen davor oder danach ab. Bieg bei Schwarz ab und geh im Kästchen davor und danach geradeaus.
children.how-to.masyu: *children-masyu-rule
