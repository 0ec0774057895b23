"""Tags that stand for cards."""
