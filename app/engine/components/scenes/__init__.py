"""What the games share in which one of a card's propositions is built on the stage, and the others bet on it."""
