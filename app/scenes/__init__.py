"""What the scene games share on the server: their box, and the fragments for a card, a bet and the best scenes."""
