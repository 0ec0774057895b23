"""Layouts: each turns a view from the flow into primitives on an 800x480 sheet that the window scales."""
