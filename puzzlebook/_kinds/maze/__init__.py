"""Mazes: one way between two openings, among walls."""
