"""Copying all of one database, as it was at one moment, into a new one of either kind."""

from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from alembic.migration import MigrationContext

from handfoot.storage.connect import (
    StorageError,
    cause,
    engine_for,
    migrate,
    shown,
    take_time,
    writing,
)

_ROWS_AT_ONCE = 1000


def copy(source: sa.URL, target: sa.URL) -> int:
    """Returns how many games were copied. Servers may go on writing to the source meanwhile."""
    if source.drivername == "sqlite" and not Path(shown(source)).is_file():
        raise StorageError(f"There is no database at {shown(source)}.")
    try:
        if target.drivername != "sqlite":
            return _copy(source, target)
        path = Path(shown(target))
        if path.exists():
            raise StorageError(f"{path} already exists. Choose a new name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        # The file gets its name only once it is whole.
        with TemporaryDirectory(dir=path.parent) as folder:
            partial = Path(folder) / path.name
            games = _copy(source, target.set(database=str(partial)))
            partial.rename(path)
        return games
    except (sa.exc.DBAPIError, OSError) as error:
        raise StorageError(
            f"Cannot copy {shown(source)} to {shown(target)}: {cause(error)}"
        ) from None


def _copy(source: sa.URL, target: sa.URL) -> int:
    reader, writer = engine_for(source), engine_for(target)
    try:
        with reader.connect() as old, writing(writer) as new:
            if reader.name == "sqlite":
                old.exec_driver_sql("BEGIN")
            else:
                old.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                take_time(old)
            revision = MigrationContext.configure(old).get_current_revision()
            if revision is None:
                raise StorageError(f"{shown(source)} is not a handfoot database.")
            # The source keeps its schema, so a backup can be made before an upgrade.
            migrate(new, revision)
            schema = sa.MetaData()
            schema.reflect(new, only=lambda name, _: name != "alembic_version")
            for table in schema.sorted_tables:
                if new.execute(table.select().limit(1)).first():
                    raise StorageError(f"{shown(target)} is in use. Choose an empty database.")
                rows = old.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    new.execute(table.insert(), [dict(row) for row in some])
            return new.scalars(
                sa.select(sa.func.count()).select_from(schema.tables["tables"])
            ).one()
    finally:
        reader.dispose()
        writer.dispose()
