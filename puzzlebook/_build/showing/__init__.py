"""The jobs that show the book that was built in another form."""
