web.clash.twice: 赤いものは盤面に2つあります。
web.clash.apart: 赤いものは、前か次のものと離れています。
