kind.hidato.brief: Conta di casella in casella, anche in diagonale.
kind.numbrix.brief: Conta di casella in casella, solo per i lati.
look.linked: Segui il legame da {x}.
look.between: Cosa tocca sia {y} sia {z}?
look.last-neighbour: Cosa resta libero accanto a {x}?
look.taut: Conta i passi da {y} a {z}.
look.beside: Parti da {y} puntando a {z}.
look.cornered: Come si entra e si esce da {a}?
look.way: Cerca la via da {y} a {z}.
look.only-number: Cosa può ancora arrivare in {a}?
look.corridor: A cosa può unirsi {a}?
look.pair: Dove possono andare {x} e {y}?
look.last-cell: Lascia a {x} entrata e uscita.
look.last-number: Cosa può passare per {a}?
look.no-way: 'Prova {number}: {x} arriva a {y}?'
look.no-cell: Metti {number} e lascia posto a {x}.
walk.between: Solo {a} tocca sia {y} sia {z}, quindi contiene {x}.
walk.last-neighbour: Accanto a {x} resta libera solo {a}, quindi lì va {number}.
walk.taut: Da {y} a {z} non avanza alcun passo, quindi {x} va in {a}.
