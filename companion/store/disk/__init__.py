"""The data directory, and the SQLite tables that hold the items."""
