web.stop.placed: Accanto a questo numero non ne manca nessuno.
web.help.numbers: Trascina da un numero per scrivere i successivi, o tocca una casella e digita. Il tasto +1 inverte il verso del conteggio. Torna indietro per annullare.
web.clash.twice: Ciò che è in rosso compare due volte nello schema.
web.clash.apart: Ciò che è in rosso non tocca il precedente o il successivo.
