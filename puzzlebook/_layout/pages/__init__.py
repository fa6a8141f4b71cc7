"""The inside pages, and the pieces that they share."""
