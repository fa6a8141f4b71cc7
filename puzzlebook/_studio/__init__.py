"""The studio: a book that is made in the browser, with its spec's file as the only state.

    page/ (ES modules) → server → calls/ → session → worker → the open book
                                              └→ spec_file/ → book.yaml

In `page/`, each view is a function from the session's state to elements, which `dom.js` merges into
the page. The form is made from `_spec/schema.py`, so a new key, kind, layout, theme or preset
appears by itself.
"""
