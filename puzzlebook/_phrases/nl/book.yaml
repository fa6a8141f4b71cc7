contents.title: Inhoud
contents.range: Puzzels {first} tot en met {last}
how-to.title: Spelregels
how-to.hex: '{kind} op zeshoeken'
how-to.gated: Teken één lijn van {start} naar {end} die elk vakje precies één keer bezoekt. Ga steeds naar een vakje met een gemeenschappelijke zijde en passeer de genummerde poorten op volgorde.
how-to.zip: Teken één lijn van 1 naar het hoogste getal die elk vakje precies één keer bezoekt. Ga steeds naar een vakje met een gemeenschappelijke zijde en passeer de getallen op volgorde.
how-to.hidato: Schrijf in elk leeg vakje een getal, zodat er één ononderbroken keten van 1 tot het hoogste getal ontstaat. Elk getal raakt het volgende met een zijde of een hoek.
how-to.numbrix: Schrijf in elk leeg vakje een getal, zodat er één ononderbroken keten van 1 tot het hoogste getal ontstaat. Elk getal grenst met een zijde aan het volgende.
how-to.numberlink: Verbind elk paar gelijke getallen met een lijn. Lijnen lopen tussen vakjes met een gemeenschappelijke zijde en kruisen of splitsen nooit. Aan het eind is elk vakje gebruikt.
how-to.no-fill: Waar het bij de puzzel staat, mogen vakjes leeg blijven.
how-to.several: Sommige puzzels hebben meer dan één oplossing, en die zijn allemaal goed.
rules.zip: Eén lijn door alle vakjes, op volgorde van 1 tot het hoogste getal.
rules.hidato: Vul de getallen aan zodat elk het volgende raakt met een zijde of een hoek.
rules.numbrix: Vul de getallen aan zodat elk met een zijde aan het volgende grenst.
rules.no-fill: Verbind elk paar. Lijnen kruisen nooit en vakjes mogen leeg blijven.
rules.walls: Ga nooit door een dikke muur.
rules.links: Vakjes met een ruit ertussen volgen op elkaar.
solutions.title: Oplossingen
solutions.one-of: een van {count}
solutions.one-of-at-least: een van minstens {count}
hints.title: Hints
hints.for: Hints bij {number}
hints.key: Kijk naar de getinte vakjes. Grijze tekens zijn al bekend, gestippelde worden geprobeerd en mislukken, en vette volgen eruit. Een kruisje sluit een stap uit.
hints.first: Om te beginnen
hints.hardest: De sleutelstap
hints.where: Rijen {rows}, kolommen {columns}
lessons.title: Technieken
button.hint: Hint
button.solution: Oplossing
button.puzzle: Puzzel {number}
button.back: ← {number}
reference.hint: Hint p. {page}
reference.solution: Oplossing p. {page}
sheet.name: Naam
sheet.date: Datum
sheet.variant: Versie {number}
sheet.key: Antwoorden
copyright.notice: © {holder}. Alle rechten voorbehouden.
copyright.isbn: ISBN {isbn}
