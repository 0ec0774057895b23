"""Which copies are one game or one player, and which of them is the latest."""
