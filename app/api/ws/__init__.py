"""Sockets, for scripts and pages alike."""
