"""A PN532 card reader on a serial port: its frames, its driver and a simulator."""
