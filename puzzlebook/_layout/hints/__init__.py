"""The pages that help with solving."""
