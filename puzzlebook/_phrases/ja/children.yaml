child.done: できた！
child.owner: このほんの もちぬし
child.well-done: よくできました！
child.stars: ひとつ できたら、ほしを ひとつ ぬろう。
children.rules.walls: ふとい かべは とおれないよ。
children.rules.no-diagonals: ななめには すすめないよ。
children.rules.links: ひしがたは ぜんぶ とおろう。
pictured.web.stop.start: 絵か数のあるマスから始めてください。
picture.credit: '絵は Twemoji をもとにしています © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: '絵: Twemoji © Twitter, CC BY 4.0'
picture.built-in: 「{name}」
picture.own: 「{name}」
picture.cat: ねこ
picture.fish: さかな
picture.rabbit: うさぎ
picture.carrot: にんじん
picture.rocket: ロケット
picture.planet: わくせい
picture.bee: はち
picture.flower: はな
picture.dog: いぬ
picture.ball: ボール
picture.monkey: さる
picture.banana: バナナ
picture.car: くるま
picture.house: いえ
picture.mouse: ねずみ
picture.cheese: チーズ
picture.boat: ヨット
picture.island: しま
picture.horse: うま
picture.apple: りんご
picture.owl: ふくろう
picture.tree: き
picture.unicorn: ユニコーン
picture.rainbow: にじ
picture.snail: かたつむり
picture.strawberry: いちご
picture.dragon: りゅう
picture.castle: おしろ
picture.penguin: ペンギン
picture.snowman: ゆきだるま
picture.bear: くま
picture.honey: はちみつ
picture.crab: かに
picture.shell: かいがら
picture.dinosaur: きょうりゅう
picture.leaf: はっぱ
picture.frog: かえる
picture.crown: おうかん
picture.hedgehog: はりねずみ
picture.mushroom: きのこ
picture.butterfly: ちょうちょ
picture.star: ほし
