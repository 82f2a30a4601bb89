"""Score pads to and from their rows. Each function runs on a connection that the caller commits."""

from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from handfoot.storage.schema import pads
from handfoot.tables.pads.pad import Pad
from handfoot.tables.pads.stored_form import read_pad, write_pad
from handfoot.tables.table import Holder


@dataclass(frozen=True, slots=True)
class StoredPad:
    """A pad as the database had it at one version. Only its keeper may change it."""

    id: str
    keeper: Holder
    version: int
    created: float
    updated: float
    pad: Pad


def create(
    connection: sa.Connection, pad_id: str, keeper: Holder, pad: Pad, now: float
) -> StoredPad:
    row: dict[str, Any] = {"keeper": keeper, "version": 1, "created": now, "updated": now}
    connection.execute(pads.insert(), {"id": pad_id, "pad": write_pad(pad), **row})
    return StoredPad(id=pad_id, pad=pad, **row)


def save(connection: sa.Connection, stored: StoredPad, pad: Pad, now: float) -> StoredPad | None:
    """None, with nothing written, if another change came first."""
    version = stored.version + 1
    written = connection.execute(
        pads.update().where(pads.c.id == stored.id, pads.c.version == stored.version),
        {"version": version, "updated": now, "pad": write_pad(pad)},
    )
    return replace(stored, version=version, updated=now, pad=pad) if written.rowcount else None


def load(connection: sa.Connection, pad_id: str) -> StoredPad | None:
    row = connection.execute(pads.select().where(pads.c.id == pad_id)).first()
    return None if row is None else _stored(row)


def kept_by(connection: sa.Connection, keeper: Holder) -> list[StoredPad]:
    """The latest changed first."""
    query = pads.select().where(pads.c.keeper == keeper).order_by(pads.c.updated.desc())
    return [_stored(row) for row in connection.execute(query)]


def delete(connection: sa.Connection, pad_id: str) -> None:
    connection.execute(pads.delete().where(pads.c.id == pad_id))


def _stored(row: sa.Row[Any]) -> StoredPad:
    return StoredPad(row.id, row.keeper, row.version, row.created, row.updated, read_pad(row.pad))
