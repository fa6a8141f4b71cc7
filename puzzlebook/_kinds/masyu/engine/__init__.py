"""Masyu's circles, as rules on the link engine's loop. Its points are the centres of cells.

leg   the two links that run straight out of a black circle
"""
