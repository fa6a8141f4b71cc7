web.stop.white: De lus gaat rechtdoor door een witte cirkel.
web.stop.black: De lus maakt een bocht op een zwarte cirkel.
web.clash.white: De lus moet vlak voor of na de gemarkeerde witte cirkel afbuigen.
web.clash.black: De lus moet aan beide kanten van de gemarkeerde zwarte cirkel rechtdoor gaan.
web.lack.pearls: De lus is dicht, maar moet door elke cirkel gaan.
web.cell.white: witte cirkel
web.cell.black: zwarte cirkel
