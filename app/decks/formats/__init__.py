"""Reads the decks that users bring, and writes them out again. See docs/decks.md."""
