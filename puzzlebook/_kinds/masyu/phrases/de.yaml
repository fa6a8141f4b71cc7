kind.masyu.name: Perlen
kind.masyu.rule: "Ein Rundweg durch alle Kreise: auf Weiß geradeaus mit Knick daneben, auf Schwarz ein Knick ohne Knick daneben."
how-to.masyu: Zeichne einen geschlossenen Rundweg durch alle Kreise. Er führt über Felder mit gemeinsamer Seite, kreuzt sich nie und muss nicht jedes Feld benutzen. Durch einen weißen Kreis läuft er geradeaus und biegt im Feld davor, danach oder in beiden ab. In einem schwarzen Kreis biegt er ab und läuft auf beiden Seiten geradeaus durch das nächste Feld.
rule.loop-closed.name: Rundweg geschlossen
rule.loop-closed.why: Der Rundweg ist geschlossen, also wird kein weiterer Schritt benutzt.
rule.loop-no-branch.name: Keine Abzweigung
rule.loop-no-branch.why: In ein Feld, durch das der Weg schon läuft, führt keine dritte Linie.
rule.loop-dead-end.name: Keine Sackgasse
rule.loop-dead-end.why: Ein Feld mit nur einem Zugang bleibt leer.
rule.loop-goes-on.name: Nur ein Weg weiter
rule.loop-goes-on.why: Ein loses Ende mit nur einem freien Ausgang nimmt diesen.
rule.white-through.name: Durch Weiß
rule.white-through.why: Eine Linie, die in einen weißen Kreis führt, läuft geradeaus weiter.
rule.black-leg.name: Schenkel von Schwarz
rule.black-leg.why: Eine Linie, die einen schwarzen Kreis verlässt, läuft zwei Schritte geradeaus. Das ist einer seiner beiden Schenkel.
rule.white-blocked.name: Weiß mit versperrter Seite
rule.white-blocked.why: Ist eine Seite eines weißen Kreises versperrt, läuft der Weg quer dazu hindurch.
rule.black-blocked.name: Schwarz ohne Platz
rule.black-blocked.why: Fehlt einem schwarzen Kreis auf einer Seite der Platz für zwei gerade Schritte, läuft ein Schenkel in die Gegenrichtung.
rule.black-pair.name: Schwarz neben Schwarz
rule.black-pair.why: In beiden Kreisen biegt der Weg ab, also verbindet sie kein Schenkel. Ihre Schenkel zeigen voneinander weg.
rule.white-turn.name: Knick nach Weiß
rule.white-turn.why: Kann die Linie auf einer Seite eines weißen Kreises nicht abbiegen, tut sie es auf der anderen.
rule.early-loop.name: Nicht zu früh schließen
rule.early-loop.why: Ein Rundweg, der einen Kreis auslässt, darf nicht geschlossen werden.
rule.white-row.name: Weiß braucht eine Kurve
rule.white-row.why: Der Weg läuft nicht so durch einen weißen Kreis, dass er auf keiner Seite abbiegen könnte.
rule.loop-parity.name: Enden zählen
rule.loop-parity.why: Lose Enden bilden Paare. Ein Gebiet nutzt seinen letzten Ausgang nur, wenn ihre Zahl darin ungerade ist.
rule.loop-short-what-if.name: Kurze Probe
rule.loop-short-what-if.why: Probiere einen Schritt aus. Bricht das in höchstens drei Runden erzwungener Schritte eine Regel, gilt das Gegenteil.
rule.loop-long-what-if.name: Lange Probe
rule.loop-long-what-if.why: Probiere einen Schritt aus und folge allen erzwungenen Schritten. Brechen sie eine Regel, gilt das Gegenteil.
because.loop-goes-on: Die Linie in {a} hat nur einen Weg weiter.
because.white-through: Die Linie läuft geradeaus durch den weißen Kreis in {a}.
because.black-leg: Eine Linie vom schwarzen Kreis in {a} läuft zwei Schritte geradeaus, und gegenüber geht keine ab.
because.white-blocked: Eine Seite des weißen Kreises in {a} ist versperrt, also läuft der Weg quer dazu hindurch.
because.black-blocked: Der schwarze Kreis in {a} hat keinen Platz für einen Schenkel weg von {b}, also läuft dieser nach {b}.
because.black-pair: Der schwarze Kreis in {a} hat einen schwarzen Nachbarn in {b}, also zeigt sein Schenkel von dort weg.
because.white-turn: Die Linie durch den weißen Kreis in {a} kann in {b} nicht abbiegen, also biegt sie in {c} ab.
because.early-loop: "{a} und {b} zu verbinden, schlösse den Rundweg, obwohl noch Kreise oder Linien fehlen."
because.white-row: Eine Linie von {b} durch den weißen Kreis in {a} nach {c} könnte an keinem Ende abbiegen.
because.loop-odd-ends: Das schattierte Gebiet hat eine ungerade Zahl loser Enden ({n}), und sein letzter Ausgang führt von {a} nach {b}.
because.loop-even-ends: Das schattierte Gebiet hat eine gerade Zahl loser Enden ({n}), also bleibt keines für seinen letzten Ausgang von {a} nach {b}.
because.loop-too-small: Dann schließt sich der Rundweg in {a}, obwohl noch Kreise oder Linien fehlen.
because.loop-branches: Dann treffen sich in {a} drei Linien.
because.loop-stuck: Dann kommt die Linie in {a} nicht weiter.
because.white-broken: Dann kann der Weg nicht gerade durch den weißen Kreis in {a} laufen und daneben abbiegen.
because.black-broken: Dann kann der schwarze Kreis in {a} keinen Knick mit zwei geraden Schenkeln haben.
