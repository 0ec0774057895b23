"""How often a computer seat wins, and what its decisions cost."""
