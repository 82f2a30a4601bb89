"""Replaying uploaded records without holding up the tables."""

import asyncio
from contextlib import closing

from handfoot.processes.child import Child
from handfoot.records.record import read_record
from handfoot.server.views.replays import replay_of
from handfoot.server.wire.replays import Replay

# Some thirty rounds. Fewer are replayed in less time than it takes to start a process.
LONG_BYTES = 64 * 2**10


class RecordReader:
    """One short record at a time and one long one, however many come."""

    def __init__(self) -> None:
        self._short, self._long = asyncio.Lock(), asyncio.Lock()

    async def replay(self, record: bytes, number: int) -> Replay:
        if len(record) < LONG_BYTES:
            async with self._short:
                return await asyncio.to_thread(_replay, record, number)
        # This may take seconds, and a thread would share the interpreter with every table.
        async with self._long:
            with closing(Child(niceness=10)) as child:
                return await asyncio.wrap_future(child.submit(_replay, record, number))


def _replay(record: bytes, number: int) -> Replay:
    return replay_of(read_record(record), number)
