"""What a game asks of a seat, and how answers from several hands are kept apart."""
