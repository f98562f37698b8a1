"""`whatsit`, quicker to turn away those who keep a full server waiting."""

from app import cli
from app.serving import acceptor


def main():
    acceptor.PATIENCE_WHEN_FULL = 0.6  # Longer than a stall of the server's own that the acceptor overlooks.
    cli.main()
