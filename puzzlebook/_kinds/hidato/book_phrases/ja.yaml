# Model-translated. No native speaker has checked it.
kind.hidato.brief: となりのマスへ順に。ななめも可。
kind.numbrix.brief: 辺でとなり合うマスへ順に。
look.linked: '{x}のつながりの印に注目。'
look.between: '{y}と{z}の両方に接するのは？'
look.last-neighbour: '{x}のとなりの空きマスは？'
look.taut: '{y}から{z}までは何歩？'
look.beside: '{y}から{z}に届く向きは？'
look.cornered: '{a}にはどう入ってどう出る？'
look.way: '{y}から{z}への道をさがして。'
look.only-number: '{a}に届くのはどれ？'
look.corridor: '{a}とつながるマスはどれ？'
look.pair: '{x}と{y}はどこに入る？'
look.last-cell: '{x}には入口と出口が必要です。'
look.last-number: '{a}を通りぬけられるのは？'
walk.between: '{y}と{z}の両方に接するのは{a}だけなので、{x}が入ります。'
walk.last-neighbour: '{x}のとなりの空きマスは{a}だけなので、{number}が入ります。'
walk.taut: '{y}から{z}までは寄り道ができないので、{x}は{a}に入ります。'
