"""Bear and Cat at a game of Pancake."""
