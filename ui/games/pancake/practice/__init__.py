"""A game on the screen against Bear and Cat. It is imported only when it is opened."""
