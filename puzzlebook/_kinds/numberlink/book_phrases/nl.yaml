kind.numberlink.brief: Verbind gelijke getallen, gebruik elk vakje.
rules.brief-no-fill: Verbind gelijke getallen.
look.ends-meet: Van wie is de lijn naast {a}?
look.no-u-turn: Vermijd een U-bocht bij {a}.
look.corner-diagonal: Welke kant kan {a} op buigen?
look.blocked-diagonal: Volg de diagonalen vanaf {a}.
look.pairs-meet: Houd {x} en {y} bij {a} uiteen.
look.alongside: Keer bij {a} niet terug.
