"""Puts boards and text on a page, through a pen for PDF or one for SVG."""
