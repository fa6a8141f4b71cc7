# Model-translated. No native speaker has checked it.
web.clash.many-sides: 印のついた数字は、線が多すぎます。
web.clash.few-sides: 印のついた数字は、残りの辺が足りません。
