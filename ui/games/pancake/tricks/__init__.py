"""The steps of a round whose cards are followed."""
