"""Saving everything to a folder or a stick, and restoring from one."""
