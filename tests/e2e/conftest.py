"""Fixtures for the end-to-end tests, which run the programs in DRIFTYARD_BIN (build/bin)."""
import re

import pytest

from desktop import Desktop, Game
from programs import Server
from wire.fixtures import lab, party  # noqa: F401

STARTS_A_CLIENT = re.compile(r'"driftyard"|"driftyard-frames"')


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Files run side by side, but for those that draw: without a GPU, one takes every core."""
    files = {item.path for item in items}
    drawing = {path for path in files if STARTS_A_CLIENT.search(path.read_text(encoding="utf-8"))}
    drawing |= {item.path for item in items if "desktop" in item.fixturenames}
    for item in items:
        group = "drawing" if item.path in drawing else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: item.path not in drawing)


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Keeps every test away from the real player's files."""
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))


@pytest.fixture(autouse=True)
def shared_shader_cache(tmp_path_factory, monkeypatch):
    """Without a GPU, compiling the client's shaders takes seconds, so a run does it once."""
    monkeypatch.setenv("MESA_SHADER_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "shaders"))


@pytest.fixture(autouse=True)
def no_sound_device(monkeypatch):
    """Keeps every test away from the real player's speakers."""
    monkeypatch.setenv("ALSOFT_DRIVERS", "none")


@pytest.fixture
def desktop(tmp_path):
    started = Desktop(tmp_path)
    yield started
    started.stop()


@pytest.fixture
def play(desktop, tmp_path):
    """Starts real clients on the desktop. After the test it stops them, and prints their logs."""
    games = []

    def start(*arguments, **options):
        games.append(Game(desktop, tmp_path / f"game-{len(games)}.log", *arguments, **options))
        return games[-1]

    yield start
    for game in games:
        game.stop()
        print(game.log())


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
