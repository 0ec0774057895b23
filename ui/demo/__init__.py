"""The demo, and simulated hands in the real window."""
