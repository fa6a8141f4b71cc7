# Model-translated. No native speaker has checked it.
place.side: "{a}の{sides}の辺"
place.sides: "{a}の{sides}の辺"
place.top: 上
place.left: 左
place.right: 右
place.bottom: 下
place.top-left: "{a}の左上の角"
place.top-right: "{a}の右上の角"
place.bottom-left: "{a}の左下の角"
place.bottom-right: "{a}の右下の角"
