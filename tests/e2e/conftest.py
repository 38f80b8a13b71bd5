"""Fixtures for the end-to-end tests, which run the programs in DRIFTYARD_BIN (build/bin)."""
import pytest

from programs import Server


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Keeps every test away from the real player's files."""
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))


@pytest.fixture
def serve(tmp_path):
    """Starts dedicated servers on loopback, and stops them after the test."""
    servers = []

    def start(*arguments):
        servers.append(Server(tmp_path / f"server-{len(servers)}", *arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
