"""Empty databases."""

from tempfile import TemporaryDirectory

import pytest

from tests.postgres import Postgres


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(scope="session")
def postgres():
    # Pytest's own folders are private, and too deep for the path of a socket.
    with TemporaryDirectory() as folder:
        server = Postgres(folder)
        yield server
        server.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, database):
    if request.param == "sqlite":
        return database
    return request.getfixturevalue("postgres").new_database()
