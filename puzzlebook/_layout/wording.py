"""The old name of `rules`."""

from puzzlebook._layout.rules import kind_name, rule_of

__all__ = ["kind_name", "rule_of"]
