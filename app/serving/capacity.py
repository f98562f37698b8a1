"""How a process shares out the files that it may have open."""

from dataclasses import dataclass

OWN_FILES = 64
"""For the database, the event loop, and templates and modules as they load."""
FEWEST_FILES = 2 * OWN_FILES


@dataclass(frozen=True)
class Capacity:
    """Watchers are sockets and long polls. They stay for long, so they never get all that there is."""

    files: int

    @property
    def most_watchers(self) -> int:
        return self._shared * 2 // 3

    def room(self, connections: int, watchers: int) -> int:
        """How many more connections fit. All but a watcher may need a second file, to spool an upload to."""
        return (self._shared - watchers) // 2 - (connections - watchers)

    @property
    def kept_for_pages(self) -> int:
        """The last of the room, which not even a socket that is about to be refused may take."""
        return self._shared // 12

    @property
    def _shared(self) -> int:
        return self.files - OWN_FILES
