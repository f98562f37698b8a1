"""A room: its seats, its lobby, its host, and whichever game is being played in it."""
