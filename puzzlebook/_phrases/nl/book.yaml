contents.title: Inhoud
contents.range: Puzzels {first} tot en met {last}
how-to.title: Spelregels
how-to.hex: '{kind} op zeshoeken'
how-to.several: Sommige puzzels hebben meer dan één oplossing, en die zijn allemaal goed.
rules.walls: Ga nooit door een dikke muur.
rules.links: Vakjes met een ruit ertussen volgen op elkaar.
solutions.title: Oplossingen
solutions.one-of: een van {count}
solutions.one-of-at-least: een van minstens {count}
hints.title: Hints
hints.for: Hints bij {number}
lessons.title: Zo los je ze op
button.hint: Hint
button.solution: Oplossing
button.puzzle: Puzzel {number}
button.back: ← {number}
reference.hint: Hints p. {page}
reference.solution: Oplossing p. {page}
sheet.name: Naam
sheet.date: Datum
sheet.variant: Versie {number}
sheet.key: Antwoorden
copyright.notice: © {holder}. Alle rechten voorbehouden.
copyright.isbn: ISBN {isbn}
opener.chapter: Hoofdstuk {number}
button.rules: Regels
button.next: Volgende
button.next-hint: Volgende hint
reference.rules: Regels p. {page}
solutions.for: Oplossing {number}
puzzle.by: Door {name}
puzzle.several: Meer dan één oplossing
rules.message: Schrijf daarna de tekens uit de kleine kaders op, in de volgorde van de route. Het zijn geen aanwijzingen.
sheet.example: Zo gaat het
how-to.message: "Tekens in kleine kaders zijn geen aanwijzingen: ze vormen in de volgorde van de route een boodschap."
