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
web.weekly: Grille de la semaine
web.weeks: "Semaines de suite : {count}"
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
web.stop.start: Partez d’une case qui porte un nombre.
web.lack.cells: Presque ! Des cases sont encore vides.
web.lack.links: Presque ! La ligne doit passer par chaque losange.
web.hint.unsure: Votre solution est peut-être l’une des bonnes. Appuyez encore sur Indice pour suivre celle du livre.
web.help: Comment jouer
web.help.lines: Glissez depuis n’importe où pour tracer. Les morceaux se joignent quand ils se rencontrent. Revenez en arrière pour annuler, ou partez le long d’une ligne pour l’effacer.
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
web.example: Un exemple résolu
web.best: Record {time}
web.selected: Le texte est sélectionné, prêt à copier.
web.left_over: 'Commencé le {date}, à terminer :'
web.kind: Type de grille
web.level: Niveau
web.practice: Entraînement
web.practice.deal: Tirer au sort
web.practice.left: 'À résoudre : {count}'
web.hint.again: Un autre appui sur Indice joue le coup.
web.hint.more: Un autre appui sur Indice donne la raison.
web.hint.taken: Cette étape est maintenant inscrite.
web.watch: Regarder
web.watch.play: Lecture
web.watch.pause: Pause
web.watch.back: Étape précédente
web.watch.on: Étape suivante
web.watch.step: Étape
web.watch.share: Les règles de ce niveau décident {percent} % de la grille.
web.watch.stuck: Ces règles ne mènent pas plus loin.
web.watch.choice: À partir d’ici, il peut y avoir plusieurs solutions.
web.watch.done: Toute la grille est décidée.
web.message: 'Message caché : {letters}'
web.keys.labels: Tapez une étiquette, ou son début s’il est unique.
web.keys.letters: Ici, les lettres ne font qu’écrire. ? donne un indice.
web.cell.letter: lettre {letter}
web.cell.joined: ligne vers {place}
web.lack.one-loop: Presque ! Il faut une seule boucle, sans autre ligne.
web.stop.branch: Une ligne ne bifurque pas et n’en croise aucune. Glissez le long d’une ligne pour l’effacer.
web.help.cross: Pour marquer où aucune ligne ne passe, touchez le côté entre deux cases, ou glissez avec Croix ou le bouton droit de la souris.
web.help.sides: Touchez entre deux points pour un trait, et encore pour une croix. Glisser avec Croix ou le bouton droit de la souris barre aussi.
web.cross: Croix
web.crossing: Glisser barre maintenant les passages où aucune ligne ne va.
web.keys.cross: Maj avec une direction barre ce passage, ou retire la croix.
web.cell.crossed: croix vers {place}
web.lack.stray: Presque ! Il reste un morceau de ligne en trop.
web.practice.done: 'C’était la dernière grille : {kind}, {level}.'
web.stop.given: Cette case est donnée et ne peut pas être changée.
web.stop.unknown: Il n’y a pas de {keys} dans cette grille.
web.hint.look: Regardez l’endroit coloré.
web.hint.ways: Comptez les passages qui restent à l’endroit coloré.
web.hint.one-way: D’ici, la ligne n’a qu’une issue.
web.hint.two-ways: Une ligne doit passer ici, et il ne reste que deux issues.
web.hint.granted: Un trait sur une croix grise enfreindrait une règle.
web.hint.touches: '{x} doit toucher {y}, et une seule case vide le permet.'
web.hint.reach: Comptez les pas depuis {y} par les cases vides. Il ne reste qu’une case pour {x}.
web.hint.which: Qu’est-ce qui peut encore atteindre la case colorée ?
web.hint.only: Il faut la remplir, et un seul nombre manquant peut l’atteindre.
web.hint.forced: Cela impose les étapes numérotées.
web.hint.broken: Avec vos marques, cela enfreint une règle à l’endroit rouge.
web.hint.mistake: Ce qui est marqué en rouge est une erreur.
web.hint.rub: Un autre appui sur Indice retire tout ce qui est faux.
web.hint.mended: Tout ce qui reste est juste.
web.hint.followed: Ce qui reste s’accorde avec la solution du livre.
web.hint.extended: Voici la suite.
