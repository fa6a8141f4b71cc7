level.easy: Facile
level.medium: Medio
level.hard: Difficile
level.expert: Esperto
level.search: Oltre esperto
rule.free-choice.name: Scelta libera
rule.free-choice.why: Da qui ci sono più soluzioni, e questo passo porta a una di esse.
