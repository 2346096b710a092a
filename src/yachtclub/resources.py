"""Where the templates, static files and migrations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the folders inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
MIGRATIONS = _ROOT / "migrations"
