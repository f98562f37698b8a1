class CannotStart(Exception):
    """The message is one plain line."""
