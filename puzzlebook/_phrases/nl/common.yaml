kind.gated.name: Poorten
kind.zip.name: Lijn
kind.hidato.name: Hidoku
kind.numbrix.name: Getallenpad
kind.numberlink.name: Numberlink
kind.gated.rule: Eén lijn van {start} naar {end} door elk vakje, op volgorde door de poorten.
kind.zip.rule: Eén lijn door elk vakje, op volgorde van 1 tot en met {last}.
kind.hidato.rule: Vul 1 tot en met {last} zo in dat elk getal het volgende raakt, aan een zijde of een hoek.
kind.numbrix.rule: Vul 1 tot en met {last} zo in dat elk getal een zijde deelt met het volgende.
kind.numberlink.rule: Verbind elk paar. Lijnen kruisen nooit en elk vakje wordt gebruikt.
level.easy: Makkelijk
level.medium: Gemiddeld
level.hard: Moeilijk
level.expert: Expert
level.search: Voorbij expert
mark.start: S
mark.end: E
