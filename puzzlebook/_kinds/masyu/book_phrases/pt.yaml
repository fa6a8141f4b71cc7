kind.masyu.brief: Um circuito. Reto no branco, curva no preto.
look.loop-goes-on: Siga a ponta solta em {a}.
look.white-blocked: Como cruzar o branco em {a}?
look.black-blocked: Onde tem espaço o preto {a}?
look.black-pair: O preto {a} e o seu vizinho.
look.white-turn: Onde virar após o branco {a}?
look.early-loop: '{a} fecharia cedo demais?'
look.white-row: O branco {a} pede curva ao lado.
look.loop-parity: Emparelhe as pontas junto a {a}.
look.loop-too-small: Evite um circuito curto em {a}.
look.loop-stuck: Deixe saída à linha em {a}.
look.white-broken: O que estorva o branco {a}?
look.black-broken: Deixe dois braços ao preto {a}.
walk.not.white-turn: O círculo branco em {a} só pode ter a curva em {c}, o que força o traço grosso.
