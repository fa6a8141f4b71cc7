"""Themes, prose, dates and the values that keys take, apart from any puzzle."""
