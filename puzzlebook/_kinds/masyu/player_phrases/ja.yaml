web.stop.white: 白丸ではまっすぐ進みます。
web.stop.black: 黒丸では曲がります。
web.clash.white: 印の白丸の直前か直後で曲がってください。
web.clash.black: 印の黒丸の両どなりではまっすぐ進んでください。
web.lack.pearls: 輪はできましたが、すべての丸を通る必要があります。
web.cell.white: 白丸
web.cell.black: 黒丸
