"""Which page leads to which, and what each is given."""
