"""The one error that a person is meant to read."""


class Unusable(Exception):
    """The book, the store or the call cannot be used. The message names the cause and the place; the exit code is 2."""
