"""Where the bundled files are, in a checkout and in an installed wheel alike."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

DATA = _ROOT / "data"
MIGRATIONS = _ROOT / "alembic"
LOCALES = PACKAGE / "locales"
STATIC = PACKAGE / "static"
TEMPLATES = PACKAGE / "templates"
