"""Everyone who has one pad open. They share one read of it after each change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from pydantic import ValidationError
from starlette.websockets import WebSocket

from handfoot.server.guard import Caller
from handfoot.server.live.services import Services
from handfoot.server.live.sockets import Socket
from handfoot.server.views.pad_views import views_of
from handfoot.server.wire.messages import DoneReply, Ping
from handfoot.server.wire.pads import PadMessage
from handfoot.storage import pads
from handfoot.storage.connect import StorageError
from handfoot.tables.errors import RefusedError


async def find_pad(server: Services, pad_id: str) -> pads.StoredPad:
    if pad_id.isascii() and pad_id.isalnum():
        stored = await server.database.read(lambda connection: pads.load(connection, pad_id))
        if stored:
            return stored
    raise RefusedError("no_such_pad", "There is no such score pad. It may have been deleted.", 404)


def topic_of(pad_id: str) -> str:
    return f"pad:{pad_id}"


async def follow(server: Services, websocket: WebSocket, caller: Caller, pad_id: str) -> None:
    """Send the pad now and after every change, until either end closes."""
    async with server.socket(websocket) as socket:
        try:
            with _Room.joined(server, pad_id, socket, caller):
                async for text in socket.received():
                    socket.allowance.spend()
                    socket.send(DoneReply(id=Ping.model_validate_json(text).id))
        except (RefusedError, ValidationError) as error:
            socket.turn_away(error)


class _Room:
    _open: ClassVar[dict[tuple[Services, str], "_Room"]] = {}

    def __init__(self, server: Services, pad_id: str) -> None:
        self._server, self._pad_id = server, pad_id
        self._callers: dict[Socket, Caller] = {}
        self._changed = asyncio.Event()
        self._unsubscribe = server.database.subscribe(topic_of(pad_id), self._changed.set)
        self._showing = asyncio.create_task(self._keep_showing())

    @classmethod
    @contextmanager
    def joined(
        cls, server: Services, pad_id: str, socket: Socket, caller: Caller
    ) -> Iterator[None]:
        key = (server, pad_id)
        room = cls._open[key] = cls._open.get(key) or cls(server, pad_id)
        if len(room._callers) >= server.config.limits.spectators:
            raise RefusedError("too_many", "Too many pages are open on this pad.", 429)
        room._callers[socket] = caller
        room._changed.set()
        try:
            yield
        finally:
            del room._callers[socket]
            if not room._callers:
                del cls._open[key]
                room._unsubscribe()
                room._showing.cancel()

    async def _keep_showing(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            try:
                stored = await find_pad(self._server, self._pad_id)
            except (RefusedError, StorageError) as error:
                for socket in self._callers:
                    socket.turn_away(error)
                continue
            view_for = await views_of(stored)
            for socket, caller in self._callers.items():
                socket.send(PadMessage(pad=view_for(caller)), replaces="pad")
