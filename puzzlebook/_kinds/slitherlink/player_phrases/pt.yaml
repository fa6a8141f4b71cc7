web.clash.many-sides: O número marcado tem linhas a mais.
web.clash.few-sides: Restam poucos lados ao número marcado.
