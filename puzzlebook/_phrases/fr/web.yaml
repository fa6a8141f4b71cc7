web.no_script: Ces grilles ont besoin de JavaScript.
web.contents: Sommaire
web.puzzle: Grille {number}
web.tally: "Résolues : {done} sur {total}"
web.state.done: résolue
web.state.begun: commencée
web.next: Grille suivante
web.finished: Vous avez résolu toutes les grilles.
web.lost: Cette grille n’est pas dans ce livre. Voici toutes les autres.
web.daily: Grille du jour
web.soon: À partir du {date}
web.streak: "Jours de suite : {count}"
web.share: Partager
web.copy: Copier
web.copied: Copié.
web.close: Fermer
web.undo: Annuler
web.redo: Rétablir
web.restart: Vider
web.hint: Indice
web.erase: Effacer
web.again: Rejouer
web.time: Temps
web.solved: Résolue en {time}
web.hints: "Indices : {count}"
web.count.up: Glisser compte en montant.
web.count.down: Glisser compte en descendant.
web.stop.wall: Un mur barre le passage.
web.stop.order: Ce nombre n’est pas le suivant.
web.stop.crossing: La ligne est déjà passée par là.
web.stop.ended: La ligne est arrivée au bout.
web.stop.pair: Ce nombre appartient à une autre paire.
web.stop.placed: Il ne manque aucun nombre à côté de celui-ci.
web.stop.start: Partez d’une ligne, ou de sa case de départ.
web.lack.cells: Presque ! Des cases sont encore vides.
web.lack.links: Presque ! La ligne doit passer par chaque losange.
web.hint.extended: Voici le chemin jusqu’au nombre suivant.
web.hint.mended: Fausse route. Voici le chemin depuis la dernière case juste.
web.hint.unsure: Votre solution est peut-être l’une des bonnes. Appuyez encore sur Indice pour suivre celle du livre.
web.help: Comment jouer
web.help.lines: Glissez pour tracer. Revenez en arrière pour annuler, ou touchez la ligne pour la couper à cet endroit.
web.help.numbers: Glissez depuis un nombre pour écrire les suivants, ou touchez une case et tapez. La touche +1 inverse le sens du comptage. Revenez en arrière pour annuler.
web.keys: Clavier
web.keys.move: Les flèches déplacent. Espace pose et lève le crayon.
web.keys.slant: Début, Page préc., Fin et Page suiv., ou A, E, W et C en AZERTY, déplacent en biais.
web.keys.back: Retour arrière recule d’un pas.
web.keys.numbers: Les chiffres écrivent, Retour arrière efface, + et − choisissent le sens.
web.keys.commands: Ctrl+Z annule, Ctrl+Y rétablit, H donne un indice.
web.board: Grille de {rows} lignes et {columns} colonnes
web.cell.place: ligne {row}, colonne {column}
web.cell.given: "donné : {number}"
web.cell.empty: vide
web.cell.line: sur le tracé parti de {number}
web.cell.wall: mur vers {place}
web.cell.link: losange vers {place}
web.cell.drawing: crayon posé
