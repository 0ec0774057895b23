"""What the pad asks, each step once for the table and for phones."""
