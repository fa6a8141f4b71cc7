kind.hidato.name: Hidoku
kind.numbrix.name: Getallenpad
kind.hidato.rule: Vul alle vakjes met de getallen 1 tot en met {last}. Elk getal raakt het volgende, aan een zijde of een hoek.
kind.numbrix.rule: Vul alle vakjes met de getallen 1 tot en met {last}. Elk getal deelt een zijde met het volgende.
how-to.hidato: Schrijf in elk leeg vakje een getal, zodat er één ononderbroken keten van 1 tot het hoogste getal ontstaat. Elk getal raakt het volgende met een zijde of een hoek.
how-to.numbrix: Schrijf in elk leeg vakje een getal, zodat er één ononderbroken keten van 1 tot het hoogste getal ontstaat. Elk getal grenst met een zijde aan het volgende.
rules.hidato: Vul de getallen aan zodat elk het volgende raakt met een zijde of een hoek.
rules.numbrix: Vul de getallen aan zodat elk met een zijde aan het volgende grenst.
rule.given-link.name: Gegeven verbinding
rule.given-link.why: De gemarkeerde verbinding ligt tussen twee opeenvolgende getallen, dus {number} komt aan het andere eind.
rule.gap-of-one.name: Gat van één
rule.gap-of-one.why: Maar één leeg vakje raakt zowel het getal vóór {number} als het getal erna.
rule.last-free-cell.name: Laatste vrije vakje
rule.last-free-cell.why: Het gearceerde getal heeft nog maar één leeg buurvakje, dus daar komt {number}.
rule.taut-run.name: Strakke reeks
rule.taut-run.why: De gearceerde getallen liggen zo ver uit elkaar dat er geen stap over is. Zo blijft er één vakje voor {number}.
rule.one-cell.name: Eén vakje voor een getal
rule.one-cell.why: Tel de stappen vanaf de gearceerde getallen. Maar één leeg vakje ligt dichtbij genoeg voor {number}.
rule.cornered-cell.name: Ingesloten vakje
rule.cornered-cell.why: Dit vakje heeft maar twee toegangen. Het pad neemt ze dus allebei, en {number} komt hier.
rule.detour.name: Omweg
rule.detour.why: Het pad moet om de gevulde vakjes heen, en dan ligt maar één vakje op de juiste afstand voor {number}.
rule.one-number.name: Eén getal voor een vakje
rule.one-number.why: Het gearceerde vakje moet gevuld worden, en van alle ontbrekende getallen kan alleen {number} er komen.
rule.both-sides.name: Erin en eruit
rule.both-sides.why: Het pad kan een vakje niet verlaten waar het binnenkwam. Ga dat na in de gearceerde vakjes, dan moet {number} hier.
rule.corridor.name: Gang
rule.corridor.why: Een vakje met maar twee bruikbare buren is met beide verbonden. Volg dat door de gearceerde vakjes, dan moet {number} hier.
rule.number-pair.name: Twee getallen, twee vakjes
rule.number-pair.why: Twee ontbrekende getallen hebben dezelfde twee gearceerde vakjes nodig. Geen ander getal kan daar staan, dus {number} moet hier.
rule.number-what-if.name: Wat als?
rule.number-what-if.why: Er zijn twee vakjes voor {number}. Probeer het gestippelde, en je loopt vast in de gearceerde vakjes.
rule.number-long-what-if.name: Een langere poging
rule.number-long-what-if.why: Probeer {number} waar het gestippeld staat en ga verder door de gearceerde vakjes. Je loopt vast, dus het komt in het vakje dat overblijft.
labels.hidato: Vul alle lege vakjes zo dat elk het volgende raakt, aan een zijde of een hoek.
labels.numbrix: Vul alle lege vakjes zo dat elk een zijde deelt met het volgende.
labels.count: "Tel in stappen van {step}: {labels}"
labels.count-back: "Tel terug in stappen van {step}: {labels}"
labels.alphabet: "Volg het alfabet: {labels}"
labels.list: "Volg deze volgorde: {labels}."
because.linked: "{a} is verbonden met {x}."
because.between: Alleen {a} raakt zowel {y} als {z}.
because.last-neighbour: "{a} is het laatste lege vakje naast {x}."
because.taut: Van {y} naar {z} zijn het {n} stappen, en er is er geen over.
because.beside: "{x} moet {y} raken en hoogstens {n} stappen van {z} liggen."
because.reach: "{x} ligt hoogstens {n} stappen van {y} en {m} van {z}."
because.reach-one: Maar één leeg vakje ligt dicht genoeg bij {y}.
because.cornered: De enige toegangen tot {a} zijn {b}, en in één daarvan staat {x}.
because.way: Elke weg van {y} naar {z} in {n} stappen, door lege vakjes, heeft {x} in hetzelfde vakje.
because.way-one: Elke weg vanaf {y}, door lege vakjes, heeft {x} in hetzelfde vakje.
because.only-cell: "{x} past maar in één vakje."
because.only-number: "{a} moet gevuld worden, en alleen {x} kan er komen."
because.options: Voor {x} zijn alleen {a} mogelijk.
because.both-sides: Met {x} in {a} hebben {y} en {z} allebei {b} nodig.
because.no-return: Het pad kan niet van {b} naar {a} en meteen terug.
because.corridor: "{a} kan alleen met {b} verbonden worden."
because.pair: "{x} en {y} hebben samen {a} nodig, dus daar past niets anders."
because.last-cell: Voor {x} blijft één vakje over.
because.last-number: Nu kan alleen {x} in {a} komen.
because.no-cell: Dan blijft er geen vakje over voor {x}, tussen {y} en {z}.
because.no-way: Dan kan {x} niet in {n} stappen bij {y} komen.
because.run-stuck: Dan kan het pad door {x} in {a} niet worden afgemaakt.
because.no-number: Dan kan niets meer in {a} komen.
labels.letters: abcdefghijklmnopqrstuvwxyz
