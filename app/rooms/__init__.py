"""Live rooms: the service that every move goes through, the hub that wakes viewers, and the clock."""
