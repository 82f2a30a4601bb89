"""A browser's own tables."""

import time
from dataclasses import replace
from functools import partial
from typing import get_args

from fastapi import APIRouter, Response, WebSocket

from handfoot.engine.house_rules import PRESETS
from handfoot.engine.setup import FEWEST_PLAYERS, MOST_PLAYERS, Setup, side_counts
from handfoot.records.record import record_of, write_record
from handfoot.server.live.conversation import converse
from handfoot.server.live.lobby_settings import configured
from handfoot.server.live.room import no_such_table
from handfoot.server.live.services import Server, Visitor
from handfoot.server.views.table_views import history_of
from handfoot.server.wire.history import History
from handfoot.server.wire.table import Choices, NewTable, Seated, Seating
from handfoot.storage import tables
from handfoot.tables import lobby, seating
from handfoot.tables.errors import RefusedError
from handfoot.tables.log import SHUFFLE
from handfoot.tables.table import Level, Table

router = APIRouter(prefix="/api")


@router.get("/choices")
async def choices(server: Server) -> Choices:
    sizes = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    return Choices(
        seatings=[Seating(players=size, sides=list(side_counts(size))) for size in sizes],
        levels=list(get_args(Level)),
        presets=list(PRESETS),
        pace=server.config.pace,
    )


@router.post("/tables", status_code=201)
async def new_table(wanted: NewTable, server: Server, visitor: Visitor) -> Seated:
    table = lobby.open_table(Setup(), visitor.holder, wanted.name, friends=wanted.lobby)
    table = configured(replace(table, pace=server.config.pace), wanted)
    server.limits.new_tables.spend(visitor.address)
    if not wanted.lobby:
        table = lobby.start(table, SHUFFLE, time.time())
    await server.database.write(lambda connection: tables.create(connection, table, time.time()))
    return Seated(table=table.id)


@router.get("/tables")
async def my_tables(server: Server, visitor: Visitor) -> History:
    return await server.database.read(
        lambda connection: history_of(tables.summaries(connection, visitor.holder), visitor.holder)
    )


@router.delete("/tables/{table_id}", status_code=204)
async def give_up_seat(table_id: str, server: Server, visitor: Visitor) -> None:
    async with server.room(table_id) as room:
        if visitor.holder not in room.table.holders:
            raise no_such_table()
        await room.change(partial(seating.leave, holder=visitor.holder))


@router.get("/tables/{table_id}/record")
async def record(table_id: str, server: Server, visitor: Visitor) -> Response:
    async with server.room(table_id) as room:
        if visitor.holder not in room.table.holders:
            raise no_such_table()
        return record_file(room.table)


@router.websocket("/tables/{table_id}/socket")
async def seat(table_id: str, websocket: WebSocket, server: Server, visitor: Visitor) -> None:
    await converse(server, websocket, visitor, table_id=table_id)


def record_file(table: Table) -> Response:
    """A record shows every card, so it never holds the round in progress."""
    finished = tuple(done for done in table.game.rounds if done.is_over)
    if not finished:
        raise RefusedError("no_record", "There is a record once the first round is over.")
    text = write_record(record_of(replace(table.game, rounds=finished), table.names))
    headers = {"content-disposition": f'attachment; filename="handfoot-{table.id[:6]}.json"'}
    return Response(text + "\n", headers=headers, media_type="application/json")
