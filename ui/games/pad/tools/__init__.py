"""What helps a table, and is no part of its game."""
