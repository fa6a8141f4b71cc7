kind.numberlink.brief: Verbinde gleiche Zahlen, nutze jedes Feld.
rules.brief-no-fill: Verbinde gleiche Zahlen.
look.ends-meet: Wessen Linie liegt neben {a}?
look.no-u-turn: Keine Kehrtwende bei {a}.
look.corner-diagonal: Wohin kann {a} abbiegen?
look.blocked-diagonal: Folge den Diagonalen ab {a}.
look.pairs-meet: Trenne {x} und {y} bei {a}.
look.alongside: Laufe bei {a} nicht zurück.
