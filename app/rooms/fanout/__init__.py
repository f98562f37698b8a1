"""Telling viewers, and other nodes, that a room has changed."""
