kind.gated.name: Poorten
kind.zip.name: Lijn
kind.gated.rule: Eén lijn van {start} naar {end} door elk vakje, op volgorde door de poorten.
kind.zip.rule: Eén lijn door elk vakje, op volgorde van 1 tot en met {last}.
mark.start: S
mark.end: E
how-to.gated: Teken één lijn van {start} naar {end} die elk vakje precies één keer bezoekt. Ga steeds naar een vakje met een gemeenschappelijke zijde en passeer de genummerde poorten op volgorde.
how-to.zip: Teken één lijn van 1 naar het hoogste getal die elk vakje precies één keer bezoekt. Ga steeds naar een vakje met een gemeenschappelijke zijde en passeer de getallen op volgorde.
rules.zip: Eén lijn door alle vakjes, op volgorde van 1 tot het hoogste getal.
rule.full-cell.name: Vol vakje
rule.full-cell.why: De lijn is al door dit vakje gegaan, dus er kan niets meer in.
rule.two-exits.name: Enige uitgangen
rule.two-exits.why: Het getinte vakje heeft net genoeg uitgangen, dus de lijn gebruikt ze allemaal.
rule.no-loop.name: Geen lussen
rule.no-loop.why: De getinte vakjes verbinden zou een lus sluiten.
rule.early-finish.name: Niet te vroeg
rule.early-finish.why: De getinte vakjes verbinden zou de lijn afmaken terwijl er vakjes over zijn.
rule.in-order.name: Op volgorde
rule.in-order.why: De getinte vakjes verbinden zou de volgorde van de getallen verstoren.
rule.dead-end.name: Niet doodlopen
rule.dead-end.why: De gemarkeerde stap zou het getinte vakje laten doodlopen.
rule.needed-exit.name: Nodige uitgang
rule.needed-exit.why: Zonder de vette stap zouden de overige uitgangen van de getinte vakjes botsen.
rule.last-door.name: Laatste deur
rule.last-door.why: Losse einden vormen paren. De getinte ruimte gebruikt haar laatste deur alleen als er één eind overblijft.
rule.no-split.name: Eén geheel
rule.no-split.why: Zonder de vette stap kan de lijn niet zowel de getinte vakjes als de rest bereiken.
rule.walled-off.name: Afgesloten
rule.walled-off.why: Een lijn die hier de getinte ruimte ingaat, bereikt het volgende noch het vorige getal.
rule.short-trial.name: Korte proef
rule.short-trial.why: Probeer het tegendeel van dit teken. Binnen twee ronden gedwongen stappen loopt een getint vakje vast.
rule.colour-count.name: Dambordtelling
rule.colour-count.why: De lijn wisselt donker en licht af. Tel de einden van elke kleur in de getinte vakjes; alleen zo klopt het.
rule.long-trial.name: Lange proef
rule.long-trial.why: Probeer het tegendeel van dit teken en volg het door de getinte vakjes tot er een vastloopt of afgesloten raakt.
