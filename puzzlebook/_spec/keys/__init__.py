"""The keys of book.yaml, as models that check each value alone and give the JSON Schema."""
