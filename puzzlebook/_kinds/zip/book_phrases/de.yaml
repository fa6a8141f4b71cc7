kind.zip.brief: Eine Linie durch alle Felder, Zahlen der Reihe nach.
kind.gated.brief: Eine Linie durch alle Felder, Tore der Reihe nach.
look.order: Darf bei {a} auf {x} {y} folgen?
look.too-soon: Endet die Linie bei {a} zu früh?
look.out-of-order: Trenne {x} und {y} bei {a}.
look.finished: Ende nicht zu früh bei {a}.
look.last-door: Paare die losen Enden bei {a}.
look.no-split: Was würde bei {a} abgetrennt?
look.walled-off: Wie kommst du von {a} zu {y}?
look.walled-off-both: Wie kommt {a} zu {y} oder {z}?
look.colour-count: Zähle Hell und Dunkel bei {a}.
walk.not.order: '{a}–{b} führte von {x} direkt zu {y}, also nimmt die Linie den anderen Weg.'
walk.not.too-soon: Mit {a}–{b} endete die Linie zu früh, also nimmt sie den anderen Weg.
