"""Drives a real server and real browsers, for the tests and the scripts."""
