"""Settings from the environment, read when needed: Streamlit exports its secrets late."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs

from wordle_core.errors import StorageError

APP_NAME = "wordle-lab"
NAMES = ("WORDLE_HOME", "WORDLE_DATABASE_URL", "WORDLE_SECRET", "WORDLE_PAST_ANSWERS")


def home() -> Path:
    """Return the folder for the SQLite file, computed tables and the generated secret."""
    chosen = os.environ.get("WORDLE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path(APP_NAME)


def database_url() -> str | None:
    return os.environ.get("WORDLE_DATABASE_URL", "").strip() or None


def past_answers_file() -> Path | None:
    """Return the host's file of the real game's past answers, oldest first."""
    chosen = os.environ.get("WORDLE_PAST_ANSWERS", "").strip()
    return Path(chosen).expanduser() if chosen not in ("", "off") else None


def secret() -> bytes:
    """Return the key behind the daily order and the browser's sealed copy."""
    if chosen := os.environ.get("WORDLE_SECRET"):
        return chosen.encode()
    return _generated_once("secret", size=32, remedy="WORDLE_HOME or WORDLE_SECRET")


def local_key() -> str:
    """Return the key of whoever plays on this machine without a browser."""
    return _generated_once("player-key", size=16, remedy="WORDLE_HOME").decode(errors="replace")


def _generated_once(name: str, size: int, remedy: str) -> bytes:
    path = home() / name
    try:
        if not path.exists():
            _generate(path, size)
        stored = path.read_bytes().strip()
    except OSError as error:
        raise StorageError(
            f"The data folder cannot hold the {name} file ({error.strerror}): set {remedy}."
        ) from error
    if not stored:
        raise StorageError(f"The {name} file in the data folder is empty: delete it or fill it.")
    return stored


def _generate(path: Path, size: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_hex(size), encoding="ascii")
        try:
            # A link fails if the name is taken, so processes that start together share one secret.
            os.link(draft, path)
        except OSError:
            if not path.exists():  # a file system without links
                draft.replace(path)
