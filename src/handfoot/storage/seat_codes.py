"""Codes that give a player's seat to another device of theirs. Each works once, and briefly."""

from hashlib import sha256

import sqlalchemy as sa

from handfoot.storage.schema import seat_codes
from handfoot.tables.errors import RefusedError
from handfoot.tables.table import Holder

MINUTES = 10


def issue(connection: sa.Connection, code: str, table_id: str, holder: Holder, now: float) -> None:
    """It replaces any that this browser had for the table."""
    mine = (seat_codes.c.table_id == table_id) & (seat_codes.c.holder == holder)
    connection.execute(seat_codes.delete().where(mine | (seat_codes.c.expires < now)))
    row = {"table_id": table_id, "holder": holder, "expires": now + 60 * MINUTES}
    connection.execute(seat_codes.insert(), {"code_hash": _hashed(code), **row})


def find(connection: sa.Connection, code: str, now: float) -> tuple[str, Holder] | None:
    """The table, and the holder whose seat it gives."""
    row = connection.execute(
        seat_codes.select().where(
            seat_codes.c.code_hash == _hashed(code), seat_codes.c.expires > now
        )
    ).first()
    return None if row is None else (row.table_id, row.holder)


def use(connection: sa.Connection, code: str) -> None:
    used = connection.execute(seat_codes.delete().where(seat_codes.c.code_hash == _hashed(code)))
    if not used.rowcount:
        raise RefusedError("no_such_code", "That code has been used. Ask for a new one.", 404)


def _hashed(code: str) -> str:
    return sha256(code.encode()).hexdigest()
