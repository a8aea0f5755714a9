"""Where the app's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the app under wordle_core/_app; a checkout has it beside the package.
APP_ROOT = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
LISTS_DIR = APP_ROOT / "data" / "lists"
TABLES_DIR = APP_ROOT / "data" / "tables"
PEOPLE_FILE = APP_ROOT / "data" / "human_model" / "parameters.json"
