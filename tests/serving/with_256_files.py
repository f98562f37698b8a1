"""`whatsit`, under a limit on open files that it cannot raise."""

import resource

from tests.serving import impatient_when_full

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
    impatient_when_full.main()
