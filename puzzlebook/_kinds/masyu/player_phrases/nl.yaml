web.help.loop: Sleep vanaf elk vakje om te tekenen. Sleep terug om ongedaan te maken, of begin langs een lijn om haar uit te gummen.
web.hint.loop: Hier is nog een stuk van de lus.
web.stop.branch: De lus splitst of kruist zichzelf nooit.
web.stop.white: De lus gaat rechtdoor door een witte cirkel.
web.stop.black: De lus maakt een bocht op een zwarte cirkel.
web.clash.white: De lus moet vlak voor of na de gemarkeerde witte cirkel afbuigen.
web.clash.black: De lus moet aan beide kanten van de gemarkeerde zwarte cirkel rechtdoor gaan.
web.lack.pearls: De lus is dicht, maar moet door elke cirkel gaan.
web.lack.one-loop: Bijna! Er mag maar één lus zijn, en geen andere lijn.
web.cell.white: witte cirkel
web.cell.black: zwarte cirkel
