"""`whatsit`, quicker to give up on a node that has gone silent."""

from app.cli import main
from app.rooms.fanout import peers

if __name__ == "__main__":
    peers.ROUND_SECONDS, peers.SILENCE_SECONDS = 0.5, 2
    main()
