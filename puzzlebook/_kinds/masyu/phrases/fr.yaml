kind.masyu.name: Perles
kind.masyu.rule: "Une boucle par tous les cercles : tout droit sur un blanc avec un virage à côté, un virage sur un noir sans virage à côté."
how-to.masyu: Tracez une seule boucle fermée qui passe par tous les cercles. Elle va entre des cases qui ont un côté commun, ne se croise jamais et peut laisser des cases vides. Sur un cercle blanc, elle va tout droit et tourne dans la case d’avant, celle d’après ou les deux. Sur un cercle noir, elle tourne et traverse tout droit la case suivante de chaque côté.
rule.loop-closed.name: Boucle fermée
rule.loop-closed.why: "La boucle est fermée : aucun autre pas ne sert."
rule.loop-no-branch.name: Pas d’embranchement
rule.loop-no-branch.why: Une case déjà traversée par la boucle ne reçoit pas de troisième trait.
rule.loop-dead-end.name: Pas d’impasse
rule.loop-dead-end.why: Une case qui n’a qu’une entrée reste vide.
rule.loop-goes-on.name: Une seule issue
rule.loop-goes-on.why: Une extrémité libre qui n’a plus qu’une issue la prend.
rule.white-through.name: À travers le blanc
rule.white-through.why: Une ligne qui entre dans un cercle blanc continue tout droit.
rule.black-leg.name: Branche du noir
rule.black-leg.why: Une ligne qui quitte un cercle noir fait deux pas tout droit. C’est l’une de ses deux branches.
rule.white-blocked.name: Blanc fermé d’un côté
rule.white-blocked.why: Si un côté d’un cercle blanc est fermé, la boucle le traverse dans l’autre sens.
rule.black-blocked.name: Noir à l’étroit
rule.black-blocked.why: Si un cercle noir n’a pas la place de deux pas tout droit d’un côté, une branche part du côté opposé.
rule.black-pair.name: Noir contre noir
rule.black-pair.why: "Les deux cercles sont des virages : aucune branche ne les relie. Leurs branches se tournent le dos."
rule.white-turn.name: Virage après le blanc
rule.white-turn.why: Si la ligne ne peut pas tourner d’un côté d’un cercle blanc, elle tourne de l’autre.
rule.early-loop.name: Pas de boucle trop tôt
rule.early-loop.why: Une boucle qui oublie un cercle ne doit pas être fermée.
rule.white-row.name: Le blanc veut un virage
rule.white-row.why: La boucle ne traverse pas un cercle blanc dans un sens où elle ne pourrait tourner d’aucun côté.
rule.loop-parity.name: Compter les extrémités
rule.loop-parity.why: Les extrémités libres vont par deux. Une zone n’utilise sa dernière issue que si elle en contient un nombre impair.
rule.loop-short-what-if.name: Essai court
rule.loop-short-what-if.why: Faites une hypothèse sur un pas. Si elle enfreint une règle en trois tours de pas forcés au plus, le contraire est vrai.
rule.loop-long-what-if.name: Essai long
rule.loop-long-what-if.why: Faites une hypothèse sur un pas et suivez tous les pas forcés. S’ils enfreignent une règle, le contraire est vrai.
because.loop-goes-on: La ligne en {a} n’a qu’une issue.
because.white-through: La ligne traverse tout droit le cercle blanc en {a}.
because.black-leg: Une ligne issue du cercle noir en {a} fait deux pas tout droit, et aucune ne part à l’opposé.
because.white-blocked: "Un côté du cercle blanc en {a} est fermé : la boucle le traverse dans l’autre sens."
because.black-blocked: "Le cercle noir en {a} n’a pas la place d’une branche à l’opposé de {b} : elle va donc vers {b}."
because.black-pair: "Le cercle noir en {a} a un voisin noir en {b} : sa branche part à l’opposé."
because.white-turn: "La ligne qui traverse le cercle blanc en {a} ne peut pas tourner en {b} : elle tourne en {c}."
because.early-loop: Relier {a} et {b} fermerait la boucle en oubliant des cercles ou des traits.
because.white-row: Une ligne de {b} à {c} par le cercle blanc en {a} ne pourrait tourner à aucun bout.
because.loop-odd-ends: La zone grisée a un nombre impair d’extrémités libres ({n}), et sa dernière issue va de {a} à {b}.
because.loop-even-ends: "La zone grisée a un nombre pair d’extrémités libres ({n}) : il n’en reste aucune pour sa dernière issue, de {a} à {b}."
because.loop-too-small: Alors la boucle se ferme en {a} en oubliant des cercles ou des traits.
because.loop-branches: Alors trois traits se rejoignent en {a}.
because.loop-stuck: Alors la ligne en {a} n’a plus d’issue.
because.white-broken: Alors la boucle ne peut pas traverser tout droit le cercle blanc en {a} et tourner à côté.
because.black-broken: Alors le cercle noir en {a} ne peut pas avoir un virage à deux branches droites.
