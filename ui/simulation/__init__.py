"""Simulated hands on the real screens, with no window: for the demo, the benchmark and the tests."""
