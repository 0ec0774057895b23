"""Capturing everyone's secret choice at once, for any game that needs it."""
