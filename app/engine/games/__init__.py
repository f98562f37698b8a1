"""The games. Each is a package that fills in a `Game`, and none imports another."""
