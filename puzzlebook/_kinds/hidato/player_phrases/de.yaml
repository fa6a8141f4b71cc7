web.stop.placed: Neben dieser Zahl fehlt keine.
web.help.numbers: Ziehe von einer Zahl aus, um die nächsten zu schreiben, oder wähle ein Feld und tippe die Zahl ein. Die Taste +1 wechselt zwischen aufwärts und abwärts. Zurückziehen löscht.
web.clash.twice: Das rot Markierte steht zweimal auf dem Brett.
web.clash.apart: Das rot Markierte liegt nicht neben seinem Vorgänger oder Nachfolger.
