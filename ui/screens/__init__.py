"""Layouts: each turns a view from the flow into marks on an 800x480 sheet that the window scales."""
