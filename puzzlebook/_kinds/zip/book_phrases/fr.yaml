kind.zip.brief: Une ligne par toutes les cases, nombres dans l’ordre.
kind.gated.brief: Une ligne par toutes les cases, portes dans l’ordre.
look.order: En {a}, {x} peut-il mener à {y} ?
look.too-soon: Finirait-on trop tôt en {a} ?
look.out-of-order: Séparez {x} et {y} vers {a}.
look.finished: Ne finissez pas trop tôt en {a}.
look.last-door: Appariez les bouts près de {a}.
look.no-split: Que risque-t-on d’isoler en {a} ?
look.walled-off: De {a}, comment atteindre {y} ?
look.walled-off-both: De {a}, où passer vers {y} ou {z} ?
look.colour-count: Comptez en damier près de {a}.
walk.not.order: 'Relier {a} à {b} mènerait de {x} droit à {y} : la ligne passe ailleurs.'
walk.not.too-soon: 'Relier {a} à {b} finirait la ligne trop tôt : elle passe ailleurs.'
