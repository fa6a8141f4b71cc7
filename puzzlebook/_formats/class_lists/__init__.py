"""A teacher's class list, as a spreadsheet, a register or a gradebook saves it.

`tables` makes rows of cells, `reading` finds the header and the columns, and `pupils` the rows.
Nothing is guessed in silence:

- A title above or below the names, a total, a teacher's `role` or the header again gets no sheet,
  and a notice names it.
- A row with no name, or with a number, a date or an address in its place, is an error.
- So is a heading, a note or a teacher among the names, or a name above the header. The error
  gives the `rows` to add.
- A part of a name, or a name alone where other rows have more, gets a sheet and a notice.
"""
