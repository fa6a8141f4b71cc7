level.easy: Easy
level.medium: Medium
level.hard: Hard
level.expert: Expert
level.search: Beyond expert
rule.free-choice.name: Free choice
rule.free-choice.why: There is more than one solution from here, and this step leads to one of them.
