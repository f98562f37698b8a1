"""`whatsit`, with the event loop and the limit that it chooses on Windows."""

from app.cli import main
from app.serving import systems

if __name__ == "__main__":
    systems.SYSTEM = "win32"
    main()
