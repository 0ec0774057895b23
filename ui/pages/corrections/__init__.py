"""Putting right something that was entered earlier."""
