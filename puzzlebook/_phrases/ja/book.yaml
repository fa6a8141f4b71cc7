# Model-translated. No native speaker has checked it.
contents.title: 目次
contents.range: 第{first}問～第{last}問
how-to.title: 遊び方
how-to.hex: '{kind}（六角形）'
how-to.several: 答えが2つ以上ある問題もあります。どの答えでも正解です。
rules.walls: 太いかべはこえられません。
rules.links: ひし形でつながったマスは続けて通ります。
solutions.title: 答え
solutions.one-of: '{count}通りのうちの1つ'
solutions.one-of-at-least: '{count}通り以上のうちの1つ'
hints.title: ヒント
hints.for: 第{number}問のヒント
lessons.title: 解き方
button.hint: ヒント
button.solution: 答え
button.puzzle: 第{number}問
button.back: ← {number}
reference.hint: ヒント p.{page}
reference.solution: 答え p.{page}
sheet.name: 名前
sheet.date: 日付
sheet.variant: セット{number}
sheet.key: 解答
copyright.notice: © {holder} 無断転載を禁じます。
copyright.isbn: ISBN {isbn}
opener.chapter: 第{number}章
button.rules: ルール
button.next: 次の問題
button.next-hint: 次のヒント
reference.rules: ルール p.{page}
solutions.for: 第{number}問の答え
puzzle.by: 作：{name}
puzzle.several: 答えは複数あります
rules.message: そのあと、小さなわくの中の文字を、通った順に書き出しましょう。この文字は手がかりではありません。
sheet.example: 例
how-to.message: "小さなわくの中の文字は手がかりではありません。通った順に読むとメッセージになります。"
