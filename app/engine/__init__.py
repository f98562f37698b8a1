"""The rules. Pure: no clock, no I/O and no global randomness."""
