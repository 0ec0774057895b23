"""What a page is made from: controls, views, and the stack of open pages."""
