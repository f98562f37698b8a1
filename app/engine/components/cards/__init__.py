"""Situation cards: a title and six propositions, from the box, a host's deck, or written in the lobby."""
