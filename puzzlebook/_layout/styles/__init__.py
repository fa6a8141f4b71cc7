"""Each page style is a module here, with the name that layouts give it and one `STYLE`."""
