"""What the box holds, and the house rules."""
