"""A PN532 card reader on a serial port: its frames and its driver."""
