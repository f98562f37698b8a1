"""The server's process: its port, its connections, its workers, and what differs between systems."""
