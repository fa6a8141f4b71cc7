kind.numberlink.name: Numberlink
kind.numberlink.rule: Verbind gelijke getallen met een lijn. Lijnen kruisen of splitsen nooit, en elk vakje wordt gebruikt.
how-to.numberlink: Verbind elk paar gelijke getallen met een lijn. Lijnen lopen tussen vakjes met een gemeenschappelijke zijde en kruisen of splitsen nooit. Aan het eind is elk vakje gebruikt.
how-to.pairs: Verbind elk paar gelijke getallen met een lijn. Lijnen lopen tussen vakjes met een gemeenschappelijke zijde en kruisen of splitsen nooit.
how-to.no-fill: Elk vakje wordt gebruikt, tenzij bij de puzzel staat dat vakjes leeg mogen blijven.
puzzle.no-fill: Vakjes mogen leeg blijven.
rules.no-fill: Verbind gelijke getallen met een lijn. Lijnen kruisen of splitsen nooit, en vakjes mogen leeg blijven.
rule.no-branch.name: Geen vertakkingen
rule.no-branch.why: Het getinte vakje is vol, dus er gaat niets meer in.
rule.wrong-join.name: Geen verkeerde verbinding
rule.wrong-join.why: De getinte vakjes horen bij verschillende paren, dus ze worden niet verbonden.
rule.forced-exit.name: Gedwongen uitgang
rule.forced-exit.why: Het getinte vakje heeft geen uitgang te veel, dus de lijn gebruikt alle die over zijn.
rule.no-ring.name: Geen ringen
rule.no-ring.why: De getinte vakjes verbinden zou een ring sluiten.
rule.ends-meet.name: Uiteinden raken elkaar
rule.ends-meet.why: De twee helften van één lijn liggen naast elkaar in de getinte vakjes, dus ze worden verbonden.
rule.no-u-turn.name: Geen U-bocht
rule.no-u-turn.why: In deze puzzels loopt een lijn nooit langs zichzelf. Sluit elke stap uit die daartoe zou leiden.
rule.corner-diagonal.name: Hoekdiagonaal
rule.corner-diagonal.why: Omdat geen lijn langs zichzelf loopt, bevat het vakje binnen een bocht een getal of dezelfde bocht. Een lijn buigt dus alleen waar de diagonaal naar binnen een getal bereikt.
rule.short-test.name: Korte proef
rule.short-test.why: Stel dat een stap wel of niet gezet wordt. Zit na een paar gedwongen stappen een vakje vast, dan geldt het tegendeel.
rule.blocked-diagonal.name: Versperde diagonaal
rule.blocked-diagonal.why: Omdat geen lijn langs zichzelf loopt, liggen bochten diagonaal in elkaar. Waar lijnen of kruisjes in de weg zitten, kan de lijn niet zo buigen.
rule.long-test.name: Grondige proef
rule.long-test.why: Stel dat een stap wel of niet gezet wordt, en volg dat tot het eind. Komt een vakje vast te zitten, dan geldt het tegendeel.
how-to.taut: "In deze puzzels loopt een lijn nooit langs zichzelf: twee van haar vakjes met een gemeenschappelijke zijde zijn altijd verbonden."
because.other-pair: "{a} hoort bij {x} en {b} bij {y}."
because.same-pair: "{a} en {b} horen allebei bij {x}, en een lijn loopt nooit langs zichzelf."
because.u-turn: Met {a}–{b} ligt {a} op dezelfde lijn als {c} ernaast, en een lijn loopt nooit langs zichzelf.
because.diagonal: Een bocht in {a} die naar {b} opent, zou zich tot {b} herhalen, waar de rand geen plaats laat.
because.blocked-diagonal: Een bocht in {a} die naar {b} opent, zou zich tot {b} herhalen, waar de lijnen en kruisjes dat niet toelaten.
because.sharp-bend: Een scherpe bocht in {a} zou de lijn langs zichzelf laten lopen, wat in deze puzzels nooit gebeurt.
because.pairs-meet: Dan komen de lijnen van {x} en {y} samen in {a}.
because.alongside: Dan loopt een lijn langs zichzelf, tussen {a} en {b}.
because.bad-bend: Dan moet de lijn in {a} buigen, maar de bochten daarbinnen passen niet bij {b}.
because.doubles-back: Dan moet de lijn in {a} langs zichzelf lopen.
because.nested-bends: In deze puzzels loopt een lijn nooit langs zichzelf, dus binnen een bocht ligt dezelfde bocht of een getal.
because.blocked-number: Een bocht in {a} die naar {b} opent, zou om het getal daar liggen en zijn lijn insluiten.
