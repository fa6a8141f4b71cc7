"""Masyu's circles, as rules on the link engine's loop. Its nodes are the centres of cells.

leg   the two links that run straight out of a black circle
"""
