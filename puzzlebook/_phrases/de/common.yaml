level.easy: Leicht
level.medium: Mittel
level.hard: Schwer
level.expert: Experte
level.search: Jenseits von Experte
rule.free-choice.name: Freie Wahl
rule.free-choice.why: Ab hier gibt es mehrere Lösungen, und dieser Schritt führt zu einer davon.
