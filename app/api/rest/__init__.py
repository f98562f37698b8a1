"""The REST API, for scripts."""
