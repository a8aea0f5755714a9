"""Settings from the environment, read when needed: Streamlit exports its secrets late."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs

from wordle_core.errors import StorageError
from wordle_core.paths import APP_ROOT

APP_NAME = "wordle-lab"
NAMES = ("WORDLE_HOME", "WORDLE_DATABASE_URL", "WORDLE_SECRET", "WORDLE_PAST_ANSWERS")
PUBLIC_RECORD = (
    "https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json"
)
CLOUD_CHECKOUTS = Path("/mount/src")  # where Community Cloud puts an app
SECRET_BYTES = 32
_SECRET_FILE = "secret"


def home() -> Path:
    """Return the folder for the SQLite file, computed tables and the generated secret."""
    chosen = os.environ.get("WORDLE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path(APP_NAME)


def database_url() -> str | None:
    return os.environ.get("WORDLE_DATABASE_URL", "").strip() or None


def past_answers_address() -> str | None:
    """Return where to fetch the NYT's newer answers, unless the host has named a file or `off`."""
    source = _past_answers_source()
    return source if source.lower().startswith(("http://", "https://")) else None


def past_answers_file() -> Path | None:
    """Return the host's file of the NYT's newer answers, if they have named one."""
    source = _past_answers_source()
    if source.lower() == "off" or past_answers_address():
        return None
    return Path(source).expanduser()


def _past_answers_source() -> str:
    return os.environ.get("WORDLE_PAST_ANSWERS", "").strip() or PUBLIC_RECORD


def chosen_secret() -> bytes | None:
    """Return `WORDLE_SECRET`, if the host has set it. `server_secret` gives the secret in use."""
    return os.environ.get("WORDLE_SECRET", "").encode() or None


def has_secret_in_folder() -> bool:
    try:
        return (home() / _SECRET_FILE).is_file()
    except OSError:  # a folder that cannot be read
        return False


def secret_in_folder() -> bytes:
    """Return the secret in the data folder, which is generated on first use."""
    return _generated_once(_SECRET_FILE, size=SECRET_BYTES, remedy="WORDLE_HOME or WORDLE_SECRET")


def secret_may_be_lost() -> bool:
    """Say whether the secret lies only on Community Cloud's disk, which is wiped at any time.

    Nothing that depends on a lasting secret is then offered: the daily puzzle, sealed links, and
    joining devices.
    """
    has_remote_database = (database_url() or "").startswith("postgres")
    on_cloud = APP_ROOT.is_relative_to(CLOUD_CHECKOUTS)
    return on_cloud and not chosen_secret() and not has_remote_database


def local_key() -> str:
    """Return the key of whoever plays on this machine without a browser."""
    return _generated_once("player-key", size=16, remedy="WORDLE_HOME").decode(errors="replace")


def _generated_once(name: str, size: int, remedy: str) -> bytes:
    """Read a file in the data folder, first filling it with `size` random bytes if it is new."""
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
