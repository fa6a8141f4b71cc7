kind.gated.name: Poorten
kind.zip.name: Lijn
kind.gated.rule: Teken één lijn van {start} naar {end} die elk vakje één keer bezoekt. Volg de getallen op volgorde.
kind.zip.rule: Teken één lijn van 1 naar {last} die elk vakje één keer bezoekt. Volg de getallen op volgorde.
mark.start: S
mark.end: E
how-to.gated: Teken één lijn van {start} naar {end} die elk vakje precies één keer bezoekt. Ga steeds naar een vakje met een gemeenschappelijke zijde en passeer de genummerde poorten op volgorde.
how-to.zip: Teken één lijn van 1 naar het hoogste getal die elk vakje precies één keer bezoekt. Ga steeds naar een vakje met een gemeenschappelijke zijde en passeer de getallen op volgorde.
rules.zip: Teken één lijn van 1 naar het hoogste getal die elk vakje één keer bezoekt. Volg de getallen op volgorde.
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
rule.needed-exit.why: Zonder deze stap moeten de vakjes aan de uiteinden al hun andere uitgangen gebruiken, en dan zit een vakje vast.
rule.last-door.name: Laatste deur
rule.last-door.why: Losse einden vormen paren. De getinte ruimte gebruikt haar laatste deur alleen als er één eind overblijft.
rule.no-split.name: Eén geheel
rule.no-split.why: Zonder de vette stap kan de lijn niet zowel de getinte vakjes als de rest bereiken.
rule.walled-off.name: Afgesloten
rule.walled-off.why: Een lijn die hier de getinte ruimte ingaat, bereikt het volgende noch het vorige getal.
rule.short-trial.name: Korte proef
rule.short-trial.why: Stel dat een stap wel of niet gezet wordt. Zit na een paar gedwongen stappen een vakje vast, dan geldt het tegendeel.
rule.colour-count.name: Dambordtelling
rule.colour-count.why: De lijn wisselt donker en licht af. Tel de einden van elke kleur in de getinte vakjes; alleen zo klopt het.
rule.long-trial.name: Lange proef
rule.long-trial.why: Stel dat een stap wel of niet gezet wordt, en volg dat tot het eind. Komt een vakje vast te zitten, dan geldt het tegendeel.
because.order: "{a} en {b} verbinden zou van {x} direct naar {y} leiden."
because.too-soon: "{a} en {b} verbinden zou de lijn afmaken terwijl er vakjes over zijn."
because.out-of-order: Dan loopt de lijn van {x} direct naar {y}.
because.finished: Dan is de lijn af terwijl er vakjes over zijn.
because.odd-ends: "{a}–{b} is de laatste deur van de gearceerde kamer. Losse einden vormen paren, en de kamer heeft er {n}: één moet naar buiten."
because.even-ends: "{a}–{b} is de laatste deur van de gearceerde kamer. Losse einden vormen paren, en de kamer heeft er {n}: geen kan naar buiten."
because.one-door: Alleen {a}–{b} verbindt de gearceerde vakjes met de rest.
because.two-doors: Alleen {a}–{b} en {c}–{d} verbinden de gearceerde vakjes met de rest, en de lijn moet erin en eruit.
because.walled-off: De lijn in {a} komt van {x} en moet naar {y}. Via {b} en de gearceerde kamer lukt dat niet.
because.walled-off-both: De lijn in {a} komt van {x} en moet naar {y} of {z}. Via {b} en de gearceerde kamer lukt geen van beide.
