kind.masyu.name: Parels
kind.masyu.rule: "Eén lus door alle cirkels: rechtdoor op wit met een bocht ernaast, een bocht op zwart zonder bocht ernaast."
how-to.masyu: Teken één gesloten lus door alle cirkels. De lus loopt tussen vakjes met een gemeenschappelijke zijde, kruist zichzelf nooit en hoeft niet elk vakje te gebruiken. Op een witte cirkel gaat hij rechtdoor en buigt af in het vakje ervoor, erna of in beide. Op een zwarte cirkel buigt hij af en gaat aan beide kanten rechtdoor door het volgende vakje.
rule.loop-closed.name: Lus gesloten
rule.loop-closed.why: De lus is gesloten, dus geen andere stap wordt gebruikt.
rule.loop-no-branch.name: Geen vertakkingen
rule.loop-no-branch.why: In een vakje waar de lus al doorheen loopt, komt geen derde lijn.
rule.loop-dead-end.name: Niet doodlopen
rule.loop-dead-end.why: Een vakje met maar één ingang blijft leeg.
rule.loop-goes-on.name: Eén weg verder
rule.loop-goes-on.why: Een los eind met nog maar één uitgang neemt die.
rule.white-through.name: Door wit
rule.white-through.why: Een lijn die een witte cirkel binnenkomt, gaat rechtdoor.
rule.black-leg.name: Been van zwart
rule.black-leg.why: Een lijn die een zwarte cirkel verlaat, loopt twee stappen rechtdoor. Dat is een van zijn twee benen.
rule.white-blocked.name: Wit met een dichte kant
rule.white-blocked.why: Is één kant van een witte cirkel dicht, dan gaat de lus er in de andere richting doorheen.
rule.black-blocked.name: Zwart zonder ruimte
rule.black-blocked.why: Heeft een zwarte cirkel aan één kant geen plaats voor twee rechte stappen, dan loopt een been de andere kant op.
rule.black-pair.name: Zwart naast zwart
rule.black-pair.why: Beide cirkels zijn bochten, dus geen been verbindt ze. Hun benen wijzen van elkaar af.
rule.white-turn.name: Bocht na wit
rule.white-turn.why: Kan de lijn aan één kant van een witte cirkel niet afbuigen, dan doet hij dat aan de andere kant.
rule.early-loop.name: Niet te vroeg sluiten
rule.early-loop.why: Een lus die een cirkel overslaat, mag niet worden gesloten.
rule.white-row.name: Wit vraagt een bocht
rule.white-row.why: De lus gaat niet zo door een witte cirkel dat hij aan geen van beide kanten kan afbuigen.
rule.loop-parity.name: Tel de einden
rule.loop-parity.why: Losse einden vormen paren. Een gebied gebruikt zijn laatste uitgang alleen als het er een oneven aantal heeft.
rule.loop-short-what-if.name: Korte proef
rule.loop-short-what-if.why: Neem iets aan over een stap. Breekt dat binnen drie rondes gedwongen stappen een regel, dan geldt het tegendeel.
rule.loop-long-what-if.name: Lange proef
rule.loop-long-what-if.why: Neem iets aan over een stap en volg alle gedwongen stappen. Breken die een regel, dan geldt het tegendeel.
because.loop-goes-on: De lijn in {a} kan maar één kant op.
because.white-through: De lijn gaat rechtdoor door de witte cirkel in {a}.
because.black-leg: Een lijn van de zwarte cirkel in {a} loopt twee stappen rechtdoor, en aan de overkant vertrekt er geen.
because.white-blocked: Eén kant van de witte cirkel in {a} is dicht, dus de lus gaat er in de andere richting doorheen.
because.black-blocked: De zwarte cirkel in {a} heeft geen plaats voor een been van {b} af, dus het loopt naar {b}.
because.black-pair: De zwarte cirkel in {a} heeft een zwarte buur in {b}, dus zijn been wijst daarvan af.
because.white-turn: De lijn door de witte cirkel in {a} kan in {b} niet afbuigen, dus hij buigt af in {c}.
because.early-loop: "{a} en {b} verbinden zou de lus sluiten terwijl er nog cirkels of lijnen ontbreken."
because.white-row: Een lijn van {b} door de witte cirkel in {a} naar {c} zou aan geen van beide kanten kunnen afbuigen.
because.loop-odd-ends: Het getinte gebied heeft een oneven aantal losse einden ({n}), en zijn laatste uitgang loopt van {a} naar {b}.
because.loop-even-ends: Het getinte gebied heeft een even aantal losse einden ({n}), dus er blijft er geen over voor zijn laatste uitgang, van {a} naar {b}.
because.loop-too-small: Dan sluit de lus in {a} terwijl er nog cirkels of lijnen ontbreken.
because.loop-branches: Dan komen in {a} drie lijnen samen.
because.loop-stuck: Dan kan de lijn in {a} niet verder.
because.white-broken: Dan kan de lus niet recht door de witte cirkel in {a} gaan en ernaast afbuigen.
because.black-broken: Dan kan de zwarte cirkel in {a} geen bocht met twee rechte benen hebben.
