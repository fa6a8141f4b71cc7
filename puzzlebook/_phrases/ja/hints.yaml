# Model-translated. No native speaker has checked it.
hints.next: 次の難しい一手
hints.cells: C4はC列の4行目のマスです。番号つきの印は順に決まる手で、「!」は行きづまる場所です。
step.and: '{a}と{b}'
step.or: '{a}か{b}'
step.point-cell: かんたんな手がなくなったら、{a}を見て「{rule}」を考えましょう。
step.point-number: かんたんな手がなくなったら、{x}の入る場所を「{rule}」で考えましょう。
step.suppose-on: 線が{links}を通るとします。
step.suppose-off: 線が{links}を通らないとします。
step.suppose-placed: '{a}が{x}だとします。'
step.forces: すると次のように決まります：{steps}。
step.mark-on: '{links}'
step.mark-off: '{links}は通らない'
step.mark-placed: '{a}は{x}'
step.mark-barred: '{a}は{x}でない'
step.so-on: だから{links}に線を引きます。
step.so-off: だから{links}は通りません。
step.so-placed: だから{a}に{x}が入ります。
step.so-barred: だから{a}は{x}ではありません。
because.full: '{a}はもう線でいっぱいです。'
because.two-exits: '{a}の出口は残り2つです。'
because.one-exit: '{a}から先へ進む道は1つだけです。'
because.loop: '{a}と{b}をつなぐと、輪ができます。'
because.dead-end: すると、{a}が行き止まりになります。
because.no-way-on: すると、線は{a}から先へ進めません。
because.branch: すると、線が{a}で枝分かれします。
because.closed: すると、{a}で輪ができます。
because.colours: 色のついたマスを市松模様にぬります。出口は濃いマスにあと{n}個、薄いマスに{m}個必要です。中の一歩は両方を1つずつ使うので、濃いマスは外への道（{k}本）をすべて使い、薄いマスは使いません。
because.colours-even: 色のついたマスを市松模様にぬります。出口は濃いマスにも薄いマスにもあと{n}個必要です。濃いマスには外への道がないので、薄いマスの出口をすべて使います。
step.by-rule: '{marks}（「{rule}」）'
rules.no-diagonals: ななめには進めません。
hints.page: p.{page}
hints.left: ← {title}
hints.right: '{title} →'
