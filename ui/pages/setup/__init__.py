"""Setting up the table's hardware, and testing it."""
