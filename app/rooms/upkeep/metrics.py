"""What `/metrics` reports: totals for this process, and nothing about any one room."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector


class Metrics:
    def __init__(self, rooms: Callable[[], int], connections: Callable[[], int]) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.moves = Counter("whatsit_moves", "Moves committed.", registry=registry)
        self.rooms_created = Counter("whatsit_rooms_created", "Rooms created.", registry=registry)
        self.refusals = Counter(
            "whatsit_refusals", "Requests refused, by HTTP status.", ["status"], registry=registry
        )
        Gauge("whatsit_rooms_in_memory", "Rooms held in memory.", registry=registry).set_function(rooms)
        Gauge("whatsit_connections", "Open sockets and long polls.", registry=registry).set_function(
            connections
        )
