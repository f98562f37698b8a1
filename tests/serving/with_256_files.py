"""`whatsit`, under a limit on open files that it cannot raise."""

import resource

from app.cli import main

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
    main()
