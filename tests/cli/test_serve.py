"""`handfoot serve`."""

import os
import signal
from contextlib import closing
from types import SimpleNamespace

import pytest

from handfoot.server import hosting
from tests.commands import handfoot
from tests.server.clients import command_serving, family, serving


def test_lan_prints_its_address_and_code_and_ctrl_c_stops_it_quietly(database):
    with command_serving(database, "--lan", "--host", "127.0.0.1") as site:
        (ann,) = family(site, "Ann")
        assert ann.table["invite"]["link"].startswith(site.url)
        headers = {"host": "den.local:80"}
        assert site.http.get("/api/health", headers=headers).status_code == 200
        site.process.send_signal(signal.SIGINT)
        printed = site.process.stdout.read()
        assert site.process.wait() == 0
    assert f"home network it is at {site.url}" in printed and "█" in printed
    assert printed.endswith("Every move is saved.\n")


def test_the_home_network_is_preferred_to_a_containers(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker": "172.17.0.1",
        "old": "192.168.9.9",
        "wifi": "192.168.1.5",
    }
    found = {
        n: [SimpleNamespace(family=hosting.socket.AF_INET, address=a)] for n, a in addresses.items()
    }
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr(
        "psutil.net_if_stats", lambda: {n: SimpleNamespace(isup=n != "old") for n in found}
    )
    assert hosting.lan_address() == "192.168.1.5"


def test_running_it_twice_opens_the_table_that_is_already_there(database, monkeypatch):
    opened = []
    monkeypatch.setattr("handfoot.cli.serve._open", opened.append)
    with serving(database) as site:
        result = handfoot("serve", "--port", site.url.rpartition(":")[2])
    assert (result.exit_code, opened) == (0, [site.url])


def test_a_port_that_is_taken_is_named(database):
    with closing(hosting.listen("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = handfoot("serve", "--no-browser", "--port", port, "--database", database)
    assert result.exit_code == 2 and f"Port {port} is in use" in result.output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--workers", "2"], "--workers needs --database postgresql://"),
        (["--public-url", "cards.example.org"], "such as https://"),
        (["--public-url", "https://example.org/cards"], "no path"),
        (["--database", "mysql://localhost/games"], "cannot be kept in mysql"),
        (["--database", "sqlite://"], "would lose its games"),
        (["--database", f"{os.devnull}/games.db"], "Cannot open"),
        (["--database", f"postgresql://ann:hush@/games?host={os.devnull}"], "ann:***@"),
    ],
)
def test_a_bad_flag_is_explained(database, flags, cause):
    result = handfoot("serve", "--no-browser", "--port", 0, "--database", database, *flags)
    assert result.exit_code == 2 and cause in result.output and "hush" not in result.output
