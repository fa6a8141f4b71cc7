# Model-translated. No native speaker has checked it.
level.easy: 初級
level.medium: 中級
level.hard: 上級
level.expert: 達人
level.search: 超難問
rule.free-choice.name: 自由に選ぶ
rule.free-choice.why: ここから先の答えは2つ以上あり、この一手はその1つにつながります。
