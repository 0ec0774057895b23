"""Phones and TVs. `hub` runs beside the table, and `server` in a process of its own."""
