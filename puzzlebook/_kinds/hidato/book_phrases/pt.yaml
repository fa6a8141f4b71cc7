kind.hidato.brief: Conte de casa em casa, também na diagonal.
kind.numbrix.brief: Conte de casa em casa, só pelos lados.
look.linked: Siga a ligação desde {x}.
look.between: O que toca em {y} e em {z}?
look.last-neighbour: O que está livre junto a {x}?
look.taut: Conte os passos de {y} a {z}.
look.beside: Saia de {y} sem se afastar de {z}.
look.cornered: Como se entra e sai de {a}?
look.way: Procure o caminho de {y} a {z}.
look.only-number: O que ainda chega a {a}?
look.corridor: A que se pode ligar {a}?
look.pair: Onde podem ficar {x} e {y}?
look.last-cell: Deixe a {x} entrada e saída.
look.last-number: O que pode passar por {a}?
look.no-way: 'Teste {number}: {x} chega a {y}?'
look.no-cell: Ponha {number} e deixe lugar a {x}.
walk.between: Só {a} toca em {y} e em {z}, por isso leva {x}.
walk.last-neighbour: Junto a {x} só {a} está livre, por isso {number} fica aí.
walk.taut: De {y} a {z} não sobra nenhum passo, por isso {x} fica em {a}.
