"""Putting a card right, and which cards must stay covered meanwhile."""
