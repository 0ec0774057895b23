"""Buttons, lamps, sound and the card reader: timestamped signals in, simple commands out."""
