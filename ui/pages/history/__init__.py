"""Past games, what they add up to, and who played them."""
