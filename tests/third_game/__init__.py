"""High Card: a game that lives outside `app/`, with names that the others use, and more seats than they have."""
