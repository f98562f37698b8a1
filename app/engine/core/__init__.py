"""What every game and the room are made of. It knows neither."""
