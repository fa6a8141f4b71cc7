level.easy: Fácil
level.medium: Médio
level.hard: Difícil
level.expert: Perito
level.search: Além de perito
rule.free-choice.name: Escolha livre
rule.free-choice.why: A partir daqui há mais de uma solução, e este passo leva a uma delas.
