"""Simulated players, who use the real screens: for `companion demo`, the benchmark and the tests."""
