"""The one kind of error that users are meant to see."""


class KarmaError(Exception):
    """A fault in the input, the knowledge or the set-up. The message names its cause and the fix."""
