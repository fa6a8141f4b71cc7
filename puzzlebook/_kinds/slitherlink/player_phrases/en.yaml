web.clash.many-sides: The marked number has too many lines.
web.clash.few-sides: The marked number has too few sides left.
