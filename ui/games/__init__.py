"""A folder for each game at the table. None knows another."""
