children.kind.masyu.rule: &children-masyu-rule Traccia un giro chiuso per tutti i cerchi. Sul bianco vai dritto, e gira nella casella prima o dopo. Sul nero gira, e vai dritto nelle caselle prima e dopo.
children.how-to.masyu: *children-masyu-rule
