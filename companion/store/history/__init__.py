"""What is worked out from the stored games."""
