"""`whatsit`, with the same secret for every game, so that the same moves always meet the same cards and dice.

To try the tests on other deals: `DEAL=2 scripts/test`.
"""

import os
from hashlib import sha256

from app.rooms.boxes import Boxes


def same_secret() -> str:
    return sha256(os.environ.get("DEAL", "1").encode()).hexdigest()


if __name__ == "__main__":
    from app.cli import main

    Boxes.new_secret = staticmethod(same_secret)
    main()
