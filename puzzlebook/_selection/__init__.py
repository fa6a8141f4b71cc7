"""Which candidates enter a book, and in what order: filters, duplicates, ranking and tuning."""
