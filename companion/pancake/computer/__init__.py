"""Pancake for a computer seat: what it knows, what it decides, and the coach."""
