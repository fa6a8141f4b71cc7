# Model-translated. No native speaker has checked it.
kind.numberlink.brief: 同じ数を結び、全マスを使う。
rules.brief-no-fill: 同じ数を結ぶ。
look.ends-meet: '{a}のとなりはどの線？'
look.no-u-turn: '{a}でUターンしないように。'
look.corner-diagonal: '{a}ではどちらに曲がれる？'
look.blocked-diagonal: '{a}からななめにたどって。'
look.pairs-meet: '{a}で{x}と{y}がぶつからないで。'
look.alongside: '{a}で折り返さないように。'
