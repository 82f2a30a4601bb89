"""What the routes share. A route asks for `Server` or `Visitor` by annotating a parameter."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated, cast

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket

from handfoot.bots.thinker import Thinker
from handfoot.server.config import Config
from handfoot.server.guard import Caller
from handfoot.server.limits import Allowances
from handfoot.server.live.presence import Presence
from handfoot.server.live.room import Room, no_such_table
from handfoot.server.live.sockets import Socket
from handfoot.storage import tables
from handfoot.storage.connect import StorageError, database_url
from handfoot.storage.database import Database

_SWEEP_SECONDS = 3600


class Services:
    def __init__(self, config: Config, limits: Allowances, database: Database) -> None:
        self.config, self.limits, self.database = config, limits, database
        self.thinker = Thinker()
        self.presence = Presence(database, self._presence_changed)
        self._rooms: dict[str, Room] = {}
        self._users: Counter[str] = Counter()

    @classmethod
    @asynccontextmanager
    async def running(cls, config: Config, limits: Allowances) -> AsyncIterator["Services"]:
        async with Database.open(database_url(config.database)) as database:
            services = cls(config, limits, database)
            if config.prepare_expert:
                services.thinker.prepare()
            chores = asyncio.gather(services.presence.share(), services._expire_lobbies())
            try:
                yield services
            finally:
                chores.cancel()
                with suppress(asyncio.CancelledError):
                    await chores
                services.thinker.close()

    @asynccontextmanager
    async def room(self, table_id: str) -> AsyncIterator[Room]:
        """A table, up to date. It stays in memory only while somebody is using it."""
        if not (table_id.isascii() and table_id.isalnum()):
            raise no_such_table()
        if table_id not in self._rooms:
            self._rooms[table_id] = Room(table_id, self.database, self.presence, self.thinker)
        room = self._rooms[table_id]
        self._users[table_id] += 1
        try:
            await room.refresh()
            yield room
        finally:
            self._users[table_id] -= 1
            if not self._users[table_id]:
                del self._users[table_id]
                self._rooms.pop(table_id).close()

    @asynccontextmanager
    async def socket(self, websocket: WebSocket) -> AsyncIterator[Socket]:
        """Accept a WebSocket, within the limits on connections."""
        with self.limits.connection(websocket.scope["caller"].address):
            async with Socket.accept(websocket, self.config.limits) as socket:
                yield socket

    def _presence_changed(self, table_id: str) -> None:
        if room := self._rooms.get(table_id):
            room.show_soon()

    async def _expire_lobbies(self) -> None:
        age = self.config.limits.lobby_days * 86_400
        while True:
            with suppress(StorageError):
                await self.database.write(lambda c: tables.expire_lobbies(c, time.time() - age))
            await asyncio.sleep(_SWEEP_SECONDS)


async def _services(connection: HTTPConnection) -> Services:
    return cast(Services, connection.state.services)


async def _caller(connection: HTTPConnection) -> Caller:
    return cast(Caller, connection.scope["caller"])


Server = Annotated[Services, Depends(_services)]
Visitor = Annotated[Caller, Depends(_caller)]
