"""Loads and checks what is in `data/`, and reads the decks that users bring."""
