"""What the table offers every page: settings, feedback, devices, tags and phones."""
