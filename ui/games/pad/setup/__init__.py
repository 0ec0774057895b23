"""Before a game on the pad: which game it is, and how that is played."""
