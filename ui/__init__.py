"""The screens, the commands, and the one place where the parts are put together."""
