"""Kotatsu for a computer seat: what it knows, what it expects, and what it decides."""
