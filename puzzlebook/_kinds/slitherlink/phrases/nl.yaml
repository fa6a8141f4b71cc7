kind.slitherlink.name: Hekken
kind.slitherlink.rule: Verbind de stippen tot één lus. Elk getal zegt hoeveel zijden van zijn vakje de lus gebruikt.
how-to.slitherlink: Verbind naburige stippen, horizontaal of verticaal, tot één gesloten lus die zich nooit vertakt of raakt. Een getal zegt hoeveel van de vier zijden van zijn vakje bij de lus horen. Een vakje zonder getal is vrij. Het helpt om een kruisje te zetten waar geen lijn kan komen.
rule.fence-closed.name: Lus gesloten
rule.fence-closed.why: De lus is gesloten, dus geen andere zijde wordt gebruikt.
rule.fence-no-branch.name: Geen vertakking
rule.fence-no-branch.why: Een stip met twee lijnen krijgt geen derde.
rule.fence-dead-end.name: Niet doodlopen
rule.fence-dead-end.why: Een stip met maar één ingang blijft leeg.
rule.three-beside-zero.name: 3 naast een 0
rule.three-beside-zero.why: Een 0 heeft geen lijnen, dus een 3 ernaast neemt zijn andere drie zijden.
rule.three-diagonal-zero.name: 3 schuin naast een 0
rule.three-diagonal-zero.why: Langs een 0 loopt geen lijn, dus een 3 schuin ernaast neemt beide zijden bij de gedeelde stip.
rule.fence-goes-on.name: Eén weg verder
rule.fence-goes-on.why: Een los eind met nog één uitweg neemt die.
rule.fence-enough.name: Genoeg lijnen
rule.fence-enough.why: Heeft een getal al zijn lijnen, dan krijgt elke andere zijde een kruisje.
rule.fence-needed.name: Alle overige zijden
rule.fence-needed.why: Een getal dat net genoeg zijden over heeft, neemt ze allemaal.
rule.threes-beside.name: 3 naast een 3
rule.threes-beside.why: Twee drieën naast elkaar hebben een lijn ertussen en een aan elk eind, als drie sporten van een ladder.
rule.corner-three.name: 3 in een hoek
rule.corner-three.why: In een hoek neemt de lus beide zijden of geen. Een 3 kan er maar één missen, dus neemt hij beide.
rule.corner-one.name: 1 in een hoek
rule.corner-one.why: In een hoek neemt de lus beide zijden of geen. Een 1 kan niet beide nemen, dus neemt hij er geen.
rule.threes-diagonal.name: Schuine drieën
rule.threes-diagonal.why: Twee drieën op een diagonaal nemen elk hun twee verste zijden, ook met tweeën ertussen.
rule.fence-early-loop.name: Niet te vroeg sluiten
rule.fence-early-loop.why: De lus mag niet dicht zolang hij een andere lijn overslaat of een getal er een mist.
rule.into-three.name: Lijn naar een 3
rule.into-three.why: Een lijn die de hoek van een 3 bereikt, loopt erlangs verder, en de twee verre zijden zijn lijnen.
rule.into-one.name: Lijn naar een 1
rule.into-one.why: Een lijn die langs een 1 verder moet, is zijn enige lijn. De twee verre zijden krijgen een kruisje.
rule.fence-way-out.name: Eruit bij een hoek
rule.fence-way-out.why: Neemt een getal precies één van de twee zijden bij een hoek, dan verlaat precies één lijn die hoek.
rule.corner-two.name: 2 in een hoek
rule.corner-two.why: Een 2 in een hoek neemt beide zijden daar of beide andere. Hoe dan ook verlaat een lijn elke buurhoek.
rule.into-two.name: Lijn naar een 2
rule.into-two.why: Een lijn die de hoek van een 2 bereikt, kan daar maar één zijde nemen, dus een andere ligt aan de overkant.
rule.inside-outside.name: Binnen en buiten
rule.inside-outside.why: Elke lijn die je oversteekt, brengt je de lus in of uit. Alleen een lijn scheidt binnen van buiten.
rule.fence-short-what-if.name: Kort proberen
rule.fence-short-what-if.why: Probeer een zijde. Breekt dat binnen drie rondes gedwongen stappen een regel, dan geldt het omgekeerde.
rule.fence-long-what-if.name: Lang proberen
rule.fence-long-what-if.why: Probeer een zijde en volg de gedwongen stappen tot het eind. Breken ze een regel, dan geldt het omgekeerde.
because.three-beside-zero: De 3 in {p} kan de zijde die hij deelt met de 0 in {q} niet gebruiken.
because.three-diagonal-zero: De 3 in {p} heeft een zijde nodig bij de stip die hij deelt met de 0 in {q}, en daar kan de lijn alleen om de 3 buigen.
because.fence-goes-on: De lijn bij {a} kan maar één kant op.
because.fence-enough: De {x} in {p} heeft al zijn lijnen.
because.fence-needed: De {x} in {p} heeft alle overige zijden nodig.
because.threes-beside: De drieën in {p} en {q} staan naast elkaar. Ze vormen sporten, en de middelste loopt niet rechtdoor.
because.corner-three: Beide uitwegen van een hoek van de 3 in {p} zijn dicht, en hij kan daar niet beide zijden missen.
because.corner-one: Beide uitwegen van een hoek van de 1 in {p} zijn dicht, dus één lijn daar zou een tweede meebrengen.
because.threes-diagonal: De drieën in {p} en {q} liggen op een diagonaal, hooguit met tweeën ertussen. Elk neemt zijn twee verste zijden.
because.fence-early-loop: De lijn bij {a} met zijn andere eind verbinden zou de lus sluiten terwijl elders nog lijnen nodig zijn.
because.into-three: Een lijn bereikt een hoek van de 3 in {p}. Hij moet langs de 3 verder, die ook beide verre zijden nodig heeft.
because.into-one: Een lijn bereikt een hoek van de 1 in {p} en kan alleen erlangs verder. Daarmee is de 1 vol.
because.fence-way-out: De {x} in {p} neemt precies één van twee zijden die elkaar raken, dus precies één lijn verlaat de stip ertussen.
because.corner-two: De 2 in {p} zit in een hoek en neemt beide zijden daar of beide andere. Hoe dan ook verlaat een lijn elke buurhoek.
because.into-two: Een lijn bereikt een hoek van de 2 in {p}. Zo blijft daar één zijde over, en één van de twee verre.
because.fence-zero: De 0 in {p} heeft geen lijnen.
because.fence-inside: De gearceerde weg van de rand naar {p} kruist een oneven aantal lijnen ({n}), dus het vakje ligt binnen de lus.
because.fence-outside: De gearceerde weg van de rand naar {p} kruist een even aantal lijnen ({n}), dus het vakje ligt buiten de lus.
because.fence-unlike: Van {p} naar {q}, over de gearceerde vakjes en zo nodig buitenom, kruis je een oneven aantal lijnen ({n}). Het ene ligt binnen, het andere buiten.
because.fence-alike: Van {p} naar {q}, over de gearceerde vakjes en zo nodig buitenom, kruis je een even aantal lijnen ({n}). Beide liggen aan dezelfde kant van de lus.
because.fence-too-small: Dan sluit de lus bij {a} zonder de andere lijnen.
because.fence-branches: Dan komen bij {a} drie lijnen samen.
because.fence-stuck: Dan kan de lijn bij {a} niet verder.
because.fence-broken: Dan kan de {x} in {p} niet het juiste aantal lijnen hebben.
