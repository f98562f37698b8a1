"""`whatsit`, with the event loop and the limit that it chooses on Windows."""

from app.serving import systems
from tests.serving import impatient_when_full

if __name__ == "__main__":
    systems.SYSTEM = "win32"
    impatient_when_full.main()
