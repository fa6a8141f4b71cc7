web.checkerboard: 市松
web.checkerboard.title: 市松模様で数える
web.checkerboard.rule: 線は濃いマスと薄いマスを交互に通ります。両端が濃ければ濃いマスが、両端が薄ければ薄いマスが1つ多くなります。
web.checkerboard.cells: 濃いマス：{dark}、薄いマス：{light}。
web.checkerboard.pairs: 濃いペア：{dark}、薄いペア：{light}、両方のペア：{mixed}。
web.checkerboard.sum: 差が等しいので、線で盤面を埋められます：{sum}。
web.stop.pair: その数は別のペアのものです。
