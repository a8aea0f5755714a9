"""Bring a database to today's schema. Alembic is slow to import, so only an old one loads it."""

from pathlib import Path

import sqlalchemy as sa

from wordle_core.errors import StorageError
from wordle_core.storage.schema import metadata

_REVISIONS = Path(__file__).parent / "migrations" / "versions"

# As Alembic itself would make it.
_version = sa.Table(
    "alembic_version",
    sa.MetaData(),
    sa.Column("version_num", sa.String(32)),
    sa.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def newest_revision() -> str:
    """Return the highest N among the files vN_something.py."""
    return str(max(int(path.name[1:].split("_")[0]) for path in _REVISIONS.glob("v*_*.py")))


def bring_up_to_date(connection: sa.Connection) -> bool:
    """Create or upgrade the tables, and return whether the database was empty."""
    if not sa.inspect(connection).has_table(_version.name):
        metadata.create_all(connection, checkfirst=False)
        _version.create(connection)
        connection.execute(_version.insert().values(version_num=newest_revision()))
        return True
    if connection.scalar(sa.select(_version)) != newest_revision():
        migrate(connection, "head")
    return False


def migrate(connection: sa.Connection, revision: str) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "wordle_core.storage:migrations")
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise StorageError("The database is from a newer Wordle Lab: upgrade.") from error
