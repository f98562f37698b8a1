"""What every request passes: guards, limits, who is calling, and errors."""
