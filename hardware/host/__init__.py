"""What the app needs from the machine under it: the screen, systemd, the backlight and the power."""
