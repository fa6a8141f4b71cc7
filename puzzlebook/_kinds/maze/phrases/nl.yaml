kind.maze.name: Doolhof
kind.maze.rule: Zoek de weg van de start naar het einde zonder door een muur te gaan.
kind.maze.brief: Zoek de uitgang.
how-to.maze: Ga naar binnen waar de pijl naar binnen wijst en trek een lijn naar de uitgang. Ga nooit door een muur. Loop je dood, ga dan terug naar de laatste splitsing en probeer een andere afslag.
rule.maze-passage.name: Volg de gang
rule.maze-passage.why: Waar je maar één kant op kunt, ga je die kant op.
rule.maze-dead-end.name: Doodlopende weg
rule.maze-dead-end.why: Kijk bij een splitsing vooruit. Een afslag die bij een muur eindigt, is niet de weg.
rule.maze-wrong-turn.name: Verkeerde afslag
rule.maze-wrong-turn.why: Volg een afslag eerst met je ogen. Lopen al zijn takken dood, neem dan een andere.
rule.maze-long-turn.name: Lange dwaalweg
rule.maze-long-turn.why: Ook een afslag richting de uitgang kan fout zijn. Markeer de splitsing, zodat je die terugvindt.
rule.maze-false-way.name: Dwaalspoor
rule.maze-false-way.why: Sommige dwaalwegen lopen door een heel deel van het doolhof. Werk ook vanaf de uitgang, tot de twee lijnen elkaar raken.
because.maze-passage: Vanaf {a} is er maar één weg, tot {b}.
because.maze-fork: Bij {a} leidt alleen de afslag naar {b} erdoor. Elke andere loopt dood.
look.maze-fork: Hoe ga je bij {a} verder?
look.maze-passage: Volg de gang vanaf {a}.
walk.maze-passage: Volg de gang zolang er niets te kiezen is.
walk.maze-dead-end: De gekleurde afslag loopt dood, dus neem de andere.
walk.maze.last: Ga door tot de uitgang.
look.maze-hint: Kun je bij {c} komen?
move.maze-hint: Ga bij {a} verder naar {b}.
walk.maze-again: Kijk bij elke splitsing vooruit en sla de doodlopende weg over.
