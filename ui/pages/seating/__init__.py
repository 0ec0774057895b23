"""Who plays, and where they sit."""
