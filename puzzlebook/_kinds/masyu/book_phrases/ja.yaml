# Model-translated. No native speaker has checked it.
kind.masyu.brief: 輪を1つ。白は直進、黒は曲がる。
look.loop-goes-on: '{a}の線のはしをのばして。'
look.white-blocked: '{a}の白丸はどの向きに通る？'
look.black-blocked: '{a}の黒丸はどちらへのびる？'
look.black-pair: '{a}の黒丸ととなりの黒丸に注目。'
look.white-turn: '{a}の白丸の先、どこで曲がる？'
look.early-loop: '{a}で輪が早く閉じない？'
look.white-row: '{a}の白丸はとなりで曲がれる？'
look.loop-parity: '{a}の近くの線のはしを数えて。'
look.loop-too-small: '{a}の小さな輪に注意。'
look.loop-stuck: '{a}の線の行き先を残して。'
look.white-broken: '{a}の白丸のじゃまになる線は？'
look.black-broken: '{a}の黒丸のあし2本を残して。'
