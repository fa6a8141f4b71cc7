web.clash.many-sides: Il numero segnato ha troppe linee.
web.clash.few-sides: Al numero segnato restano troppo pochi lati.
