"""Gated paths and Zip: one line through every cell, passing numbered clues in order.

Glossary:
  link      the line between two neighbours; it is open, on or off
  move      a link with a value, as the one integer `2 * link + value`
  fragment  cells joined by links that are on; a lone cell is a fragment too
  wave      all the links that are forced at one moment, drawn together

Every rule that fires in a position also fires in any later one. So what a set of rules can finish
does not depend on the order of firing, nor on which way up the board is.
"""
