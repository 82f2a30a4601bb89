import pytest

from tests.server.clients import serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('site') / 'games.db'}") as running:
        yield running
