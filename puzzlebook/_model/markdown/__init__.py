"""Reads Markdown, as editors save it, into a flat list of passages. No file or address is opened.

`hidden` takes out what never prints, `syntax` and `additions` make tokens, and `reader` passages.
"""
