level.easy: Facile
level.medium: Moyen
level.hard: Difficile
level.expert: Expert
level.search: Au-delà d’expert
rule.free-choice.name: Choix libre
rule.free-choice.why: Il y a plusieurs solutions à partir d’ici, et ce pas mène à l’une d’elles.
