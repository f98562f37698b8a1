"""What several games share. A game imports these, and the room knows nothing of them."""
