"""Finding fonts, shaping text with them, and embedding them."""
