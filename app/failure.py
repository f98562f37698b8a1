class Failure(Exception):
    """What stops a command. The message is one plain line, which names the cause."""
