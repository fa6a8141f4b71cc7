kind.zip.brief: Una linea per tutte le caselle, numeri in ordine.
kind.gated.brief: Una linea per tutte le caselle, porte in ordine.
look.order: In {a}, {x} può portare a {y}?
look.too-soon: Finiresti troppo presto in {a}?
look.out-of-order: Separa {x} da {y} vicino a {a}.
look.finished: Non finire troppo presto in {a}.
look.last-door: Accoppia i capi vicino a {a}.
look.no-split: Cosa resterebbe isolato in {a}?
look.walled-off: Da {a}, come arrivi a {y}?
look.walled-off-both: Come arriva {a} a {y} o {z}?
look.colour-count: Conta a scacchiera vicino a {a}.
walk.not.order: Unire {a} a {b} porterebbe da {x} dritto a {y}, quindi la linea prende l’altra via.
walk.not.too-soon: Unire {a} a {b} finirebbe la linea troppo presto, quindi prende l’altra via.
