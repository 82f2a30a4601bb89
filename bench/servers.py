"""What the load and crash runs share: a server on loopback, tables in mid-round, and a player."""

import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

import psutil
import sqlalchemy as sa
from websockets.asyncio import client

from handfoot.bots.levels import decide
from handfoot.engine.game import GameState
from handfoot.engine.rules import Rules
from handfoot.engine.setup import Setup
from handfoot.engine.shuffling import shuffler
from handfoot.server.guard import holder_of
from handfoot.storage import schema, tables
from handfoot.storage.connect import connect, database_url, writing
from handfoot.tables.log import Entry, Log
from handfoot.tables.table import Seat, Table, new_code, new_id

SERVE = [sys.executable, "-m", "handfoot", "serve", "--no-browser", "--pace", "instant"]
# Ten rounds, so that no game ends during a run.
_SETUP = Setup(4, 2, Rules(minimums=(50,) * 10))
_GAMES = 8


@dataclass(frozen=True)
class Seats:
    """A stored table, and the secret of each person's seat."""

    id: str
    secrets: tuple[str, ...]


@contextmanager
def running(command: Sequence[str]) -> Iterator[tuple[str, psutil.Process]]:
    """Start a server that prints its address first, and end it as `kill -9` does."""
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        process = psutil.Process(child.pid)
        try:
            if not (line := child.stdout.readline()):
                raise SystemExit("The server did not start.")
            yield line.split()[-1].replace("http", "ws"), process
        finally:
            kill(process)


def kill(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        for each in [process, *process.children(recursive=True)]:
            each.kill()


def open_seat(url: str, table_id: str, secret: str) -> client.connect:
    return client.connect(
        f"{url}/api/tables/{table_id}/socket",
        additional_headers={"Authorization": f"Bearer {secret}"},
        proxy=None,
        compression=None,
        ping_interval=None,
        open_timeout=120,
        close_timeout=1,
    )


def set_tables(database: str, count: int, people: int = 4) -> list[Seats]:
    """Tables of four at every stage of a game, since a fresh deal is unfairly small."""
    random, engine, made = Random(0), connect(database_url(database)), []
    games = [_four_rounds(seed) for seed in range(min(count, _GAMES))]
    with writing(engine) as connection:
        for number in range(count):
            keys = tuple(secrets.token_urlsafe(32) for _ in range(people))
            seats = [
                Seat("person", f"Seat {i}", holders=(holder_of(k),)) for i, k in enumerate(keys)
            ]
            seats += [Seat("bot", "Bot")] * (_SETUP.players - people)
            deal, *moves = games[number % len(games)]
            table = Table(
                id=new_id(), seats=tuple(seats), log=Log(GameState(_SETUP)).followed_by([deal])
            )
            table = replace(table, pace="instant", friends=True, code=new_code())
            tables.create(connection, table, time.time())
            played = enumerate(moves[: random.randrange(1, len(moves))], 2)
            rows = [{"table_id": table.id, "version": n, **asdict(entry)} for n, entry in played]
            connection.execute(schema.log.insert(), rows)
            this_table = schema.tables.update().where(schema.tables.c.id == table.id)
            connection.execute(this_table.values(version=len(rows) + 1))
            made.append(Seats(table.id, keys))
    engine.dispose()
    return made


def stored_logs(database: str) -> dict[tuple[str, int], Entry]:
    """Every entry in the database, by table and version."""
    engine = connect(database_url(database))
    with engine.connect() as connection:
        rows = connection.execute(sa.select(schema.log)).all()
    engine.dispose()
    return {(row.table_id, row.version): Entry(row.kind, row.text, row.reshuffle) for row in rows}


def next_request(table: Any) -> dict[str, Any]:
    """What the seat to move sends: it takes if it can, melds what fits, and discards."""
    round_ = table["round"]
    me = round_["me"]
    if round_["phase"] == "over":
        return {"type": "next_round", "after": round_["number"]}
    if "yes" in me["can"]:
        move = {"verb": "yes"}
    elif "draw" in me["can"]:
        move = me["take"] or {"verb": "draw"}
    elif me["fitting"]:
        move = {"verb": "meld", "groups": me["fitting"]}
    else:
        move = {"verb": "discard", "card": me["hand"][0]}
    return {"type": "play", "version": table["version"], "moves": [move]}


def _four_rounds(seed: int) -> list[Entry]:
    shuffle, log, entries = shuffler(Random(seed)), Log(GameState(_SETUP)), list[Entry]()
    for _ in range(4):
        log = log.deal(shuffle)
        while (seat := log.game.round.to_move) is not None:
            log = log.play("bot", [decide("steady", log.game.round.view(seat), 0).move], shuffle)
        entries += log.this_round
    return entries
