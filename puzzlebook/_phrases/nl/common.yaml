level.easy: Makkelijk
level.medium: Gemiddeld
level.hard: Moeilijk
level.expert: Expert
level.search: Voorbij expert
rule.free-choice.name: Vrije keuze
rule.free-choice.why: Vanaf hier is er meer dan één oplossing, en deze stap leidt naar een ervan.
