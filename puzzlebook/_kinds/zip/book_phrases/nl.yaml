kind.zip.brief: Eén lijn door elk vakje, getallen op volgorde.
kind.gated.brief: Eén lijn door elk vakje, poorten op volgorde.
look.order: Mag {x} bij {a} naar {y} leiden?
look.too-soon: Eindigt de lijn bij {a} te vroeg?
look.out-of-order: Houd {x} en {y} bij {a} uiteen.
look.finished: Eindig niet te vroeg bij {a}.
look.last-door: Koppel de losse einden bij {a}.
look.no-split: Wat raakt bij {a} afgesneden?
look.walled-off: Hoe kom je van {a} bij {y}?
look.walled-off-both: Hoe komt {a} bij {y} of {z}?
look.colour-count: Tel licht en donker bij {a}.
walk.not.order: '{a}–{b} zou van {x} meteen naar {y} leiden, dus de lijn neemt de andere weg.'
walk.not.too-soon: Met {a}–{b} eindigt de lijn te vroeg, dus neemt ze de andere weg.
