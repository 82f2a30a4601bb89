"""Opening a database and bringing its schema up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

_MIGRATION_LOCK = 0x68616E64
_WAIT_SECONDS = 5
# Moves wait while the write-ahead log is folded in, so that is done a quarter as often as usual.
PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "wal_autocheckpoint = 4000",
)
_FORMS = "Use sqlite:///PATH or postgresql://USER@HOST/NAME."


class StorageError(Exception):
    """The database cannot be opened, or has not done what was asked."""


def database_url(text: str | None = None) -> sa.URL:
    """A URL or the path of an SQLite file. The default is in the user's data folder."""
    if text is None:
        text = str(user_data_path("handfoot", appauthor=False) / "handfoot.db")
    try:
        url = sa.make_url(text) if "://" in text else sa.URL.create("sqlite", database=text)
    except (sa.exc.ArgumentError, ValueError):
        raise StorageError(f"That is not a database URL. {_FORMS}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise StorageError(f"Games cannot be kept in {url.get_backend_name()}. {_FORMS}")
    if url.database in (None, "", ":memory:"):
        raise StorageError(f"A database in memory would lose its games. {_FORMS}")
    return url.set(drivername="sqlite", database=str(Path(url.database or "").expanduser()))


def connect(url: sa.URL) -> sa.Engine:
    """An engine on a database that has this release's schema. Raises `StorageError`."""
    try:
        engine = engine_for(url)
        with writing(engine) as connection:
            migrate(connection)
    except (sa.exc.DBAPIError, OSError) as error:
        raise StorageError(f"Cannot open {shown(url)}: {cause(error)}") from None
    return engine


def engine_for(url: sa.URL) -> sa.Engine:
    return _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)


def take_time(connection: sa.Connection) -> None:
    """Lift PostgreSQL's time limits for one long transaction."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    if connection.dialect.name == "postgresql":
        take_time(connection)
        # Servers that start together take turns.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "handfoot.storage:migrations")
    try:
        command.upgrade(config, revision)
    except CommandError:
        raise StorageError("That database was written by a newer release of handfoot.") from None


@contextmanager
def writing(engine: sa.Engine) -> Iterator[sa.Connection]:
    """A transaction. SQLite takes its write lock at the start, where waiting for it is safe."""
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def shown(url: sa.URL) -> str:
    """A database's name for a message, without its password."""
    if url.drivername == "sqlite":
        return url.database or ""
    return url.set(drivername="postgresql", query={}).render_as_string()


def cause(error: Exception) -> str:
    """The driver's own words, without the statement and its values."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _sqlite(url: sa.URL) -> sa.Engine:
    path = Path(url.database or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds the decks of rounds in progress.
        path.touch(mode=0o600)
    # With mode=rw, a file that goes missing later is an error and not a new, empty database.
    address, opened = f"{path.absolute().as_uri()}?mode=rw", path.stat()

    def open_file() -> sqlite3.Connection:
        connection = sqlite3.connect(
            address, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def check_file(*_: object) -> None:
        """SQLite would go on committing to a file that had been erased or replaced."""
        with suppress(OSError):
            if os.path.samestat(opened, path.stat()):
                return
        raise sqlite3.OperationalError(f"{path} has been moved, replaced or erased")

    engine = sa.create_engine(url, creator=open_file, hide_parameters=True)
    sa.event.listen(engine, "checkout", check_file)
    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    # Without these, a server that vanishes from the network would hang a move for many minutes.
    patience = {
        "connect_timeout": str(_WAIT_SECONDS),
        "tcp_user_timeout": str(2000 * _WAIT_SECONDS),
        "keepalives_idle": str(_WAIT_SECONDS),
        "keepalives_interval": "1",
        # A process that freezes in mid-commit must not keep its locks, or hold up other tables.
        "options": "-c lock_timeout=2s -c idle_in_transaction_session_timeout=5s",
    }
    try:
        return sa.create_engine(
            url.set(query={**patience, **url.query}), pool_pre_ping=True, hide_parameters=True
        )
    except ImportError:
        raise StorageError(
            'PostgreSQL needs the "postgres" extra: pip install ".[postgres]" in the checkout.'
        ) from None
