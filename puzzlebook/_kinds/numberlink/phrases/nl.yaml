kind.numberlink.name: Numberlink
kind.numberlink.rule: Verbind elk paar. Lijnen kruisen nooit en elk vakje wordt gebruikt.
how-to.numberlink: Verbind elk paar gelijke getallen met een lijn. Lijnen lopen tussen vakjes met een gemeenschappelijke zijde en kruisen of splitsen nooit. Aan het eind is elk vakje gebruikt.
how-to.no-fill: Waar het bij de puzzel staat, mogen vakjes leeg blijven.
rules.no-fill: Verbind elk paar. Lijnen kruisen nooit en vakjes mogen leeg blijven.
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
rule.no-u-turn.why: Met de gemarkeerde stap zou een lijn in de getinte vakjes langs zichzelf lopen.
rule.corner-diagonal.name: Hoekdiagonaal
rule.corner-diagonal.why: Bochten zetten zich diagonaal voort tot aan een getal. De getinte diagonaal leidt naar geen enkel getal, dus de lijn kan zo niet afslaan.
rule.short-test.name: Korte proef
rule.short-test.why: Probeer het tegendeel van deze markering. Binnen drie rondes gedwongen stappen zit een getint vakje vast.
rule.blocked-diagonal.name: Versperde diagonaal
rule.blocked-diagonal.why: Bochten zetten zich diagonaal voort tot aan een getal. De getinte diagonaal is eerder versperd, dus de lijn kan zo niet afslaan.
rule.long-test.name: Grondige proef
rule.long-test.why: Probeer het tegendeel van deze markering en pas alle regels toe tot een getint vakje vastzit.
