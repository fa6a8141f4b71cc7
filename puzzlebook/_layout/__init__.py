"""A book and a layout become pages of placed boxes. Pure geometry: nothing here knows of PDF."""
