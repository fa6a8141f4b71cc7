kind.numberlink.brief: Reliez les nombres égaux, par toutes les cases.
rules.brief-no-fill: Reliez les nombres égaux.
look.ends-meet: Quelle ligne passe à côté de {a} ?
look.no-u-turn: Évitez un demi-tour en {a}.
look.corner-diagonal: Dans quel sens tourner en {a} ?
look.blocked-diagonal: Suivez les diagonales de {a}.
look.pairs-meet: Séparez {x} et {y} en {a}.
look.alongside: Ne revenez pas sur vos pas en {a}.
