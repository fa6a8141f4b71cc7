# Model-translated. No native speaker has checked it.
kind.zip.brief: 全マスを1本の線で、数の順に。
kind.gated.brief: 全マスを1本の線で、ゲートの順に。
look.order: '{a}で{x}から{y}へ行ける？'
look.too-soon: '{a}で線が早く終わらない？'
look.out-of-order: '{a}の近くで{x}と{y}を離して。'
look.finished: '{a}で早く終わらないように。'
look.last-door: '{a}の近くの線のはしを数えて。'
look.no-split: '{a}で切り離される所はない？'
look.walled-off: '{a}から{y}へはどう行く？'
look.walled-off-both: '{a}から{y}か{z}へはどう行く？'
look.colour-count: '{a}の近くを市松もようで数えて。'
walk.not.order: '{a}と{b}をつなぐと{x}の次が{y}になるので、線は別の道へ進みます。'
walk.not.too-soon: '{a}と{b}をつなぐとマスが残ったまま終わるので、線は別の道へ進みます。'
