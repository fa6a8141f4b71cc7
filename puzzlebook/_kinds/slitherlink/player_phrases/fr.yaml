web.clash.many-sides: Le nombre marqué a trop de traits.
web.clash.few-sides: Il reste trop peu de côtés au nombre marqué.
