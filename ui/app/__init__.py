"""The config, the list of games, and putting the parts together."""
