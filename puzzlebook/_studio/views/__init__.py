"""What the Filters, Class and Finishing views show and do, as plain data."""
