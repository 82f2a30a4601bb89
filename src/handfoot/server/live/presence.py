"""Who has a page open at each table, in this process or in any other on the same database.

None of it is stored. Each process tells the others who comes and goes, and that it is alive.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress

from handfoot.storage.connect import StorageError
from handfoot.storage.database import Database
from handfoot.storage.notices import Notice
from handfoot.tables.table import Holder

_TOPIC = "presence"
_BEAT_SECONDS = 1.0
_SILENT_BEATS = 5


class Presence:
    def __init__(self, database: Database, changed: Callable[[str], object]) -> None:
        self._database, self._changed = database, changed
        self._me = database.notices.process
        self._pages: Counter[tuple[str, Holder]] = Counter()
        self._tables: dict[str, set[tuple[str, Holder]]] = {}
        self._last_heard: dict[str, float] = {}
        self._named: dict[str, set[tuple[str, Holder]]] = {}
        self._unsaid: list[str] = []
        self._wake = asyncio.Event()

    def at(self, table_id: str) -> frozenset[Holder]:
        return frozenset(holder for _, holder in self._tables.get(table_id, ()))

    @contextmanager
    def here(self, table_id: str, holder: Holder) -> Iterator[None]:
        page = (table_id, holder)
        self._pages[page] += 1
        self._note(self._me, "here", *page)
        try:
            yield
        finally:
            self._pages[page] -= 1
            if not self._pages[page]:
                del self._pages[page]
                self._note(self._me, "left", *page)

    async def share(self) -> None:
        """Keep in step with the other processes, for as long as this runs."""
        if not self._database.notices.shared:
            return
        self._database.notices.subscribe(_TOPIC, self._hear)
        self._say("who")
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), _BEAT_SECONDS)
            self._wake.clear()
            lines, self._unsaid = self._unsaid or ["alive"], []
            try:
                await self._database.announce([f"{_TOPIC} {line}" for line in lines])
            except StorageError:
                await asyncio.sleep(_BEAT_SECONDS)
                self._unsaid = ["who", *self._everyone()]
            for process, heard in list(self._last_heard.items()):
                if time.monotonic() - heard > _BEAT_SECONDS * _SILENT_BEATS:
                    del self._last_heard[process]
                    self._forget(process)

    def _hear(self, notice: Notice) -> None:
        if notice.sender not in self._last_heard:
            self._say("who")
        if notice.sender is None:
            return
        self._last_heard[notice.sender] = time.monotonic()
        match notice.text.split():
            case ["who"]:
                self._say(*self._everyone())
            case ["roll"]:
                self._named[notice.sender] = set()
            case ["end"] if notice.sender in self._named:
                self._forget(notice.sender, but=self._named.pop(notice.sender))
            case ["here" | "left" as word, table_id, holder]:
                self._named.get(notice.sender, set()).add((table_id, holder))
                self._note(notice.sender, word, table_id, holder)

    def _everyone(self) -> list[str]:
        """A roll call. Only at its end is anyone not named taken to have left."""
        return ["roll", *(f"here {table_id} {holder}" for table_id, holder in self._pages), "end"]

    def _say(self, *lines: str) -> None:
        if self._database.notices.shared:
            self._unsaid += lines
            self._wake.set()

    def _forget(self, process: str, but: Collection[tuple[str, Holder]] = ()) -> None:
        for table_id, pages in list(self._tables.items()):
            for holder in [holder for where, holder in pages if where == process]:
                if (table_id, holder) not in but:
                    self._note(process, "left", table_id, holder)

    def _note(self, process: str, word: str, table_id: str, holder: Holder) -> None:
        before, pages = self.at(table_id), self._tables.setdefault(table_id, set())
        (pages.add if word == "here" else pages.discard)((process, holder))
        if not pages:
            del self._tables[table_id]
        if process == self._me:
            self._say(f"{word} {table_id} {holder}")
        if self.at(table_id) != before:
            self._changed(table_id)
