"""Storage, on SQLite and on PostgreSQL."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from handfoot.engine.rules import Rules
from handfoot.engine.setup import Setup
from handfoot.engine.shuffling import shuffler
from handfoot.storage import pads, schema, tables
from handfoot.storage.connect import StorageError, connect, database_url, writing
from handfoot.storage.database import Database
from handfoot.tables import lobby, turns
from tests.commands import handfoot
from tests.random_play import random_move
from tests.server.clients import caught_up, family, serving

SHUFFLE = shuffler(Random(0))


@pytest.fixture
def engine(either_database):
    engine = connect(database_url(either_database))
    yield engine
    engine.dispose()


def test_the_migrations_make_the_schema_that_the_code_uses(engine):
    assert pads and "pads" in schema.metadata.tables
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_table_loads_as_it_was_saved_through_take_backs_deals_and_reshuffles(engine):
    random = Random(4)
    rules = Rules(minimums=(50, 90), empty_stock="reshuffle", draw=5, take_count=13)
    table = lobby.open_table(Setup(2, 2, rules), "ann", "Ann")
    with writing(engine) as connection:
        stored = follower = tables.create(connection, table, 0)
        while table.status != "finished":
            seat, version = table.to_move, table.log.version
            if table.status == "lobby":
                table = lobby.start(table, SHUFFLE, 1)
            elif seat is None:
                table = turns.next_round(table, 1, SHUFFLE, 2)
            elif turns.can_take_back(table) and random.random() < 0.1:
                table = turns.take_back(table, version, 3)
            else:
                move = random_move(turns.view_of(table, seat), random)
                table = turns.play(
                    table, seat, version, [move], SHUFFLE, 4, "bot" if seat else "person"
                )
            stored = tables.save(connection, stored, table, 5)
            if random.random() < 0.3:
                assert (follower := tables.load(connection, table.id, follower)) == stored
        assert tables.load(connection, table.id) == stored
    assert table.log.took_back and any(played.reshuffle for played in table.game.rounds)


def test_of_two_changes_to_one_revision_only_the_first_is_kept(engine):
    table = lobby.open_table(Setup(), "ann", "Ann")
    with writing(engine) as connection:
        stored = tables.create(connection, table, 0)
        first = tables.save(connection, stored, lobby.start(table, SHUFFLE, 0), 0)
        assert tables.save(connection, stored, lobby.start(table, SHUFFLE, 0), 0) is None
        assert tables.load(connection, table.id) == first


def test_one_write_that_fails_does_not_spoil_those_committed_with_it(either_database):
    one, two, three = (lobby.open_table(Setup(), "ann", "Ann") for _ in range(3))

    def half_done(connection):
        tables.create(connection, two, 0)
        raise ValueError

    async def write_together():
        async with Database.open(database_url(either_database)) as database:
            work = [
                lambda c: tables.create(c, one, 1),
                half_done,
                lambda c: tables.create(c, three, 0),
            ]
            answers = await asyncio.gather(*map(database.write, work), return_exceptions=True)
            return answers[1], await database.read(lambda c: tables.summaries(c, "ann"))

    failure, kept = asyncio.run(write_together())
    assert isinstance(failure, ValueError)
    assert [summary.id for summary in kept] == [one.id, three.id]


def two_people(site):
    pages = family(site, "Ann", "Bob", players=2)
    pages[0].do("start")
    return pages


def simple_move(page):
    me = page.table["round"]["me"]
    move = {"verb": "draw"} if "draw" in me["can"] else {"verb": "discard", "card": me["hand"][0]}
    return page.ask("play", version=page.table["version"], moves=[move])


def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(database):
    most_pages = [1]

    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {most_pages[0]}")

    with serving(database) as site:
        pages = two_people(site)
        sa.event.listen(sa.Pool, "checkout", limit)
        try:
            while (reply := simple_move(caught_up(pages)))["type"] == "done":
                if not caught_up(pages):
                    pages[0].ask("next_round", after=pages[0].table["round"]["number"])
            assert "disk is full" in reply["refusal"]["message"]
            mover = caught_up(pages)
            assert mover.person.open(mover.table["id"]).table == mover.table
            most_pages[0] = 10**6
            assert simple_move(mover)["type"] == "done"
        finally:
            sa.event.remove(sa.Pool, "checkout", limit)


def test_a_lost_database_refuses_the_move_and_play_goes_on_when_it_is_back(
    either_database, request, tmp_path
):
    if either_database.startswith("sqlite"):
        here, elsewhere = tmp_path / "games.db", tmp_path / "elsewhere"
        lose, find = lambda: here.rename(elsewhere), lambda: elsewhere.rename(here)
    else:
        postgres = request.getfixturevalue("postgres")
        lose, find = postgres.stop, postgres.start
    with serving(either_database) as site:
        mover = caught_up(two_people(site))
        lose()
        try:
            refusal = simple_move(mover)["refusal"]
            assert refusal["code"] == "storage" and "Nothing is lost" in refusal["message"]
            assert site.http.get("/api/health").status_code == 503
            assert mover.person.open(mover.table["id"]).first["refusal"]["code"] == "storage"
        finally:
            find()
        assert simple_move(mover)["type"] == "done"
        assert site.http.get("/api/health").json()["status"] == "ok"
    with serving(either_database) as site:
        assert site.person(mover.person.secret).open(mover.table["id"]).table["version"] == 2


def test_a_backup_made_during_play_restores_to_either_database(either_database, postgres, tmp_path):
    copy, restored = tmp_path / "copy.db", postgres.new_database()
    with serving(either_database) as site:
        pages = two_people(site)
        pages[0].do("say", text="Olé")
        simple_move(mover := caught_up(pages))
        then = mover.table["round"]
        assert "Copied 1 game" in handfoot("backup", copy, "--database", either_database).output
        simple_move(mover)
    assert handfoot("backup", restored, "--database", copy).exit_code == 0
    for database in (str(copy), restored):
        again = handfoot("backup", database, "--database", either_database)
        assert again.exit_code == 2 and "Choose a" in again.output
        with serving(database) as site:
            page = site.person(mover.person.secret).open(mover.table["id"])
            assert page.table["round"] == then
            simple_move(page)
            assert page.chat[0]["text"] == "Olé"


def test_a_backup_of_nothing_is_an_error_and_leaves_no_file(tmp_path):
    (tmp_path / "notes.db").write_text("Not a database, but long enough to have a header.")
    for source in ("missing.db", "notes.db"):
        assert (
            handfoot("backup", tmp_path / "copy.db", "--database", tmp_path / source).exit_code == 2
        )
    assert [path.name for path in tmp_path.iterdir()] == ["notes.db"]


def test_a_database_from_a_newer_release_is_left_alone(database, tmp_path):
    connect(database_url(database)).dispose()
    with closing(sqlite3.connect(tmp_path / "games.db")) as file, file:
        file.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer release"):
        connect(database_url(database))


def test_a_database_written_by_the_first_release_still_plays(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as file:
        file.executescript((Path(__file__).parents[1] / "data/database-1.sql").read_text())
    with serving(database) as site:
        ann = site.person("a" * 32)
        games = {game["status"]: game for game in ann.get("/tables")["games"]}
        assert games["finished"]["took_back"]
        finished = ann.open(games["finished"]["id"]).table
        assert finished["standing"]["scores"] == games["finished"]["scores"]
        page = ann.open(games["playing"]["id"])
        assert (page.table["rules_name"], page.table["claims"][0]["name"]) == ("Sunday", "Cy")
        assert simple_move(page)["type"] == "done"
        assert page.chat[0]["text"] == "Hello"
        assert len(ann.get("/pads")) == 1
