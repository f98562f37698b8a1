"""Sight, an extra: what a scene looks like to an image-text model. `eyes.py` and `scene_file.py` work without it."""

import os

# The model takes one core, and leaves the others to the rooms. NumPy reads these when it is imported.
for _setting in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_setting, "1")
