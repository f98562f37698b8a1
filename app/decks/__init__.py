"""The server's side of the Situation cards: the hosts' own decks, their files, routes and pages."""
