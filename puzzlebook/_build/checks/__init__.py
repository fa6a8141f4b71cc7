"""What is wrong with a book, or worth a notice, that only its layouts can tell."""
