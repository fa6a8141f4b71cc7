web.stop.placed: Naast dit getal ontbreekt er geen.
web.help.numbers: Sleep vanaf een getal om de volgende te schrijven, of tik op een vakje en typ. De toets +1 wisselt tussen omhoog en omlaag tellen. Terugslepen wist.
web.clash.twice: Wat rood is, staat twee keer op het bord.
web.clash.apart: Wat rood is, ligt niet naast de vorige of de volgende.
