"""Finding a database that is damaged or old, and building a new one from it."""
