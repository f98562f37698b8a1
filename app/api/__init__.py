"""HTTP and WebSocket: the REST API for scripts, and the pages for people."""
