children.kind.numberlink.rule: &children-numberlink-rule Ligue os números iguais. Use todas as casas. As linhas não se cruzam.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: Ligue os números iguais. As linhas não se cruzam.
children.rules.no-fill: Ligue os números iguais. As linhas não se cruzam. Podem ficar casas vazias.
children.kind.numberlink.brief: Ligue os números iguais. Use todas as casas.
children.rules.brief-no-fill: Ligue os números iguais.
pictured.kind.numberlink.rule: &pictured-numberlink-rule Ligue as figuras iguais. Use todas as casas. As linhas não se cruzam.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: Ligue as figuras iguais. As linhas não se cruzam.
pictured.rules.no-fill: Ligue as figuras iguais. As linhas não se cruzam. Podem ficar casas vazias.
pictured.kind.numberlink.brief: Ligue as figuras iguais. Use todas as casas.
pictured.rules.brief-no-fill: Ligue as figuras iguais.
children.puzzle.no-fill: Podem ficar casas vazias.
children.how-to.no-fill: Use todas as casas, a não ser que o jogo diga que podem ficar vazias.
children.how-to.taut: Uma linha nunca passa encostada a si mesma.
pictured.web.stop.pair: Essa figura é de outro par.
pictured.rule.corner-diagonal.why: Como nenhuma linha corre ao lado de si mesma, a casa dentro de uma curva tem uma figura ou a mesma curva. Uma linha só vira onde a diagonal interior chega a uma figura.
pictured.because.nested-bends: Nestes passatempos uma linha nunca corre ao lado de si mesma, por isso cada curva contorna uma curva igual ou uma figura.
pictured.because.blocked-number: Uma curva em {a} aberta para {b} contornaria a figura que lá está e fecharia a sua linha.
