"""One client's WebSocket, with a queue of its own, so that a slow reader delays nobody else."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from starlette.websockets import WebSocket, WebSocketDisconnect

from handfoot.server.limits import Allowance, Limits
from handfoot.server.refusals import refusal_of
from handfoot.server.wire.base import Output
from handfoot.server.wire.messages import GoneMessage, RefusedReply

TRY_AGAIN_LATER = 1013
_SECONDS_TO_CLOSE = 2


class Socket:
    """`send` never waits. Use it as `async with Socket.accept(websocket, limits) as socket`."""

    def __init__(self, websocket: WebSocket, limits: Limits) -> None:
        self.allowance = Allowance(limits.messages, "messages")
        self._websocket, self._most_unread = websocket, limits.unread_replies
        self._unsent: dict[object, str] = {}
        self._wake = asyncio.Event()
        self._close_code: int | None = None
        self._deadline = asyncio.timeout(None)

    @classmethod
    @asynccontextmanager
    async def accept(cls, websocket: WebSocket, limits: Limits) -> AsyncIterator["Socket"]:
        await websocket.accept()
        socket = cls(websocket, limits)
        writer = asyncio.create_task(socket._write())
        try:
            with suppress(TimeoutError):
                async with socket._deadline:
                    yield socket
                    socket.close()
                    await writer
        finally:
            socket._close_code = socket._close_code or 1000
            writer.cancel()

    def send(self, message: Output | str, *, replaces: str | None = None) -> None:
        """Queue a message. It takes the place of an unsent one with the same `replaces`."""
        if self._close_code:
            return
        text = message if isinstance(message, str) else message.model_dump_json()
        self._unsent[replaces or object()] = text
        self._wake.set()
        if len(self._unsent) > self._most_unread:
            self._unsent.clear()
            self.close(TRY_AGAIN_LATER)

    def close(self, code: int = 1000) -> None:
        """Send what is queued and close. A client that will not read it is cut off."""
        if not self._close_code:
            self._close_code = code
            self._wake.set()
            self._deadline.reschedule(asyncio.get_running_loop().time() + _SECONDS_TO_CLOSE)

    def turn_away(self, error: Exception) -> None:
        """Say why and close. The client is to try again unless there is nothing to come back to."""
        status, refusal = refusal_of(error)
        if status == HTTPStatus.NOT_FOUND:
            self.send(GoneMessage(refusal=refusal))
            self.close()
        else:
            self.send(RefusedReply(id=0, refusal=refusal))
            self.close(TRY_AGAIN_LATER)

    async def received(self) -> AsyncIterator[str | bytes]:
        """Each message, until either end closes."""
        while (message := await self._websocket.receive())["type"] == "websocket.receive":
            if not self._close_code:
                yield message.get("text") or message.get("bytes") or ""
            # Messages that arrived together are read without a wait, so give others their turn.
            await asyncio.sleep(0)

    async def _write(self) -> None:
        # Starlette raises RuntimeError for a send after the client's close has been read.
        with suppress(WebSocketDisconnect, RuntimeError):
            while not self._close_code or self._unsent:
                await self._wake.wait()
                self._wake.clear()
                while self._unsent:
                    await self._websocket.send_text(self._unsent.pop(next(iter(self._unsent))))
            await self._websocket.close(self._close_code)
