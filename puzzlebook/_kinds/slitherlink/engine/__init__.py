"""Slitherlink's numbers, as rules on the link engine's loop. Its nodes are the grid points.

near, far   the two sides of a square that meet at one of its corners, and the other two
outer       the two links at that corner that are not sides of the square
pattern     two numbers that decide some links before any mark is made
"""
