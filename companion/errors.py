"""The two kinds of error that a person reads."""


def N_(template: str) -> str:
    """Marks a template for translation; whoever shows it translates it."""
    return template


class Refused(Exception):
    """The rules do not allow an event. The template and its values stay apart, for translation."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


class BadInput(Exception):
    """A file, name or argument cannot be used. The message is one line that names the cause."""
