"""The pages around the games. They know no particular game."""
