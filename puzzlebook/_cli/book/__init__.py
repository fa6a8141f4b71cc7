"""The commands that work on a spec."""
