"""An operator's bad days: a stuck server, a wrong setting, flags that tools cannot see, and a lost
machine."""
import json
import os
import sqlite3
import stat

import pytest

from programs import run, run_json
from saved_games import Universe
from stalling import stuck_tick
from test_admin_commands import Desk
from wire.messages import Bye

VOID = ("--scenario", "void")


def with_variables(**variables):
    return {**os.environ, **{f"DRIFTYARD_{name}": str(value) for name, value in variables.items()}}


def test_a_stuck_tick_ends_the_server_or_its_stop(serve):
    sound, stuck = (serve(*VOID, "--stuck-seconds", 4) for _ in range(2))
    stopping = serve(*VOID, "--stuck-seconds", 0, "--stop-seconds", 3)
    with stuck_tick(stuck), stuck_tick(stopping):
        stopping.process.terminate()
        assert [each.process.wait(timeout=30) for each in (stuck, stopping)] == [1, 1]
    assert "error stuck: " in stuck.log() and "error stop_overdue: " in stopping.log()
    assert sound.stop() == 0


@pytest.mark.parametrize("flags, variables, message", [
    ([], {"SCENARIO": "arnea"}, "DRIFTYARD_SCENARIO: there is no 'arnea' among the scenarios"),
    (["--config", "server.yaml"], {}, "server.yaml:2: there is no 'arnea'"),
    (["--mod", "absent"], {}, "--mod: absent: cannot open the pack"),
    ([], {"MODULE": "absent.so"}, "DRIFTYARD_MODULE: cannot load the module absent.so"),
    ([], {"BASE_GAME": "no"}, "error: 'arena' is a scenario of the base game")])
def test_what_shows_only_on_starting_says_where_it_was_set(tmp_path, flags, variables, message):
    (tmp_path / "server.yaml").write_text("fill: 0\nrotation: [arnea, duel]\n")
    result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, *flags, cwd=tmp_path,
                 env=with_variables(**variables))
    assert result.returncode == 1 and message in result.stderr


def test_tools_find_a_server_whose_port_was_a_flag(serve):
    first = serve(*VOID)
    inside = with_variables(DATA=first.data)

    def status(**variables):
        result = run("driftyard-admin", "status", "--json",
                     env=with_variables(DATA=first.data, **variables))
        return json.loads(result.stdout)

    assert run("driftyard-server", "health", env=inside).returncode == 0
    taken = run("driftyard-server", *VOID, "--bind", "127.0.0.1",
                env=with_variables(PORT=first.port))
    assert "DRIFTYARD_PORT: " in taken.stderr and "in use" in taken.stderr

    second = serve(*VOID, "--data", first.data, "--name", "Second")
    assert "2 servers are using" in status()["error"]
    assert status(PORT=f'"{second.port}"\r')["name"] == "Second"
    first.process.kill()
    first.process.wait()
    assert status(PORT="udp://127.0.0.1:1")["name"] == "Second"


@pytest.fixture
def machines(tmp_path):
    universes = []
    for name in ("old", "new", "started"):
        (tmp_path / name).mkdir()
        universes.append(Universe(tmp_path / name, "--systems", 8))
    yield universes
    for universe in universes:
        universe.stop()


def test_one_backup_makes_a_new_machine_the_same_server(machines, party):
    old, new, started = machines
    desk = Desk(party, old.start(), old.data)
    mallory = desk.join("Mallory")
    desk.do("ban", "Mallory")
    desk.do("pause")
    desk.do("save")
    desk.do("set", "game", "level.view_range", "4321")  # no tick follows it
    backup = desk.do("backup")["file"]
    identity = desk.do("status")["key"]
    assert stat.S_IMODE(os.stat(backup).st_mode) == 0o600
    party.hang_up()
    party.members.clear()
    old.stop()

    with open(backup, "rb") as file:
        result = run("driftyard-server", "restore", "-", stdin=file,
                     env=with_variables(DATA=new.data))
    assert result.returncode == 0, result.stderr
    assert (old.data / "server.key").read_bytes().strip() not in new.file.read_bytes()
    report = run_json("driftyard-server", "check-save", "--state", "level",
                      env=with_variables(DATA=new.data))
    assert report["states"]["level"][0]["view_range"] == 4321
    desk = Desk(party, new.start(), old.data)
    assert desk.do("status")["key"] == identity
    assert party.refused(desk.server, key=mallory.key)[0] == Bye.BANNED
    party.hang_up()

    started.data.mkdir()
    own = started.data / "server.key"
    own.write_text("ab" * 32)
    restore = ("driftyard-server", "restore", backup, "--data", started.data)
    assert "--with-keys" in run(*restore).stderr and own.read_text() == "ab" * 32
    assert run(*restore, "--with-keys").returncode == 0
    assert (started.data / "server.key.replaced-1").read_text() == "ab" * 32
    for name in ("server.key", "admin.key", "access.yaml"):
        assert (started.data / name).read_bytes() == (old.data / name).read_bytes()

    with sqlite3.connect(backup) as database:
        database.execute("DROP TABLE enclosures")
    assert "holds no keys" in run(*restore, "--with-keys").stderr
    assert "stay this folder's" in run(*restore).stderr
    own.unlink()
    undone = run("driftyard-server", "restore", "universe.replaced-1.sqlite",
                 "--data", started.data)
    assert undone.returncode == 0 and "gets a new identity" in undone.stderr


def test_looking_about_takes_two_lines_of_the_log_for_each_command(serve, party):
    server = serve("--scenario", "targets", "--log-format", "json")
    desk = Desk(party, server)
    serials = [each["serial"] for each in desk.do("entities")["entities"]]
    assert len(serials) > 3
    for serial in serials:
        desk.do("inspect", str(serial))
    party.hang_up()
    assert server.stop() == 0
    looks = [event for event in map(json.loads, server.log().splitlines())
             if event.get("command", "").startswith("inspect")]
    assert [each.get("repeats") for each in looks] == [None, len(serials) - 1]
