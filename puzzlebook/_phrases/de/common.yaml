kind.gated.name: Tore
kind.zip.name: Linie
kind.hidato.name: Hidoku
kind.numbrix.name: Zahlenpfad
kind.numberlink.name: Arukone
kind.gated.rule: Eine Linie von {start} nach {end} durch jedes Feld, der Reihe nach durch die Tore.
kind.zip.rule: Eine Linie durch jedes Feld, der Reihe nach von 1 bis {last}.
kind.hidato.rule: Trage 1 bis {last} so ein, dass jede Zahl die nächste an einer Seite oder Ecke berührt.
kind.numbrix.rule: Trage 1 bis {last} so ein, dass jede Zahl mit einer Seite an die nächste grenzt.
kind.numberlink.rule: Verbinde jedes Paar. Linien kreuzen sich nie, und jedes Feld wird benutzt.
level.easy: Leicht
level.medium: Mittel
level.hard: Schwer
level.expert: Experte
level.search: Jenseits von Experte
mark.start: S
mark.end: Z
