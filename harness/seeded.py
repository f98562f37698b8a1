"""`whatsit`, with the same secret for every game, so that the same moves always meet the same cards and dice.

To try the tests on other deals: `DEAL=2 .venv/bin/pytest`.
"""

import os
from hashlib import sha256
from types import SimpleNamespace

from app.cli import main
from app.rooms import kits as kits

if __name__ == "__main__":
    secret = sha256(os.environ.get("DEAL", "1").encode()).hexdigest()
    kits.secrets = SimpleNamespace(token_hex=lambda _bytes: secret)
    main()
