"""What is stored, as items, with no thought of where."""
