"""What runs beside the moves: the clock, the sweep, health and metrics."""
