kind.masyu.brief: Ein Rundweg. Auf Weiß gerade, auf Schwarz ein Knick.
look.loop-goes-on: Folge dem losen Ende in {a}.
look.white-blocked: Wie geht es durch Weiß in {a}?
look.black-blocked: Wo hat Schwarz in {a} Platz?
look.black-pair: Darf Schwarz in {a} zum Nachbarn?
look.white-turn: Wo knickt es neben Weiß in {a}?
look.early-loop: Schließt {a} den Weg zu früh?
look.white-row: Weiß in {a} braucht einen Knick.
look.loop-parity: Paare die losen Enden bei {a}.
look.loop-too-small: Vorsicht, kleiner Ring bei {a}.
look.loop-stuck: Lass der Linie in {a} einen Weg.
look.white-broken: Was stört Weiß in {a}?
look.black-broken: Lass Schwarz in {a} zwei Schenkel.
walk.not.white-turn: Der weiße Kreis in {a} kann seinen Knick nur in {c} haben; das erzwingt die fette Linie.
