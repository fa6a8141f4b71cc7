"""Numberlink: join each pair, with lines that never cross and that use every cell."""
