"""Chance points, the tally, and the scores that end a round."""
