"""The limits on settings, commands and modules, on running servers. The protocol's own are tried
in test_protocol_*.py, test_own_ships.py and test_fetching.py."""
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from limits import Limit, assert_holds, costly, each_of, played, run_capped
from programs import BIN, DATA, Server, run_json
from wire.client import Client
from wire.link import new_key
from wire.messages import Bye

VOID = ["--scenario", "void"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("limits") / "server", *VOID)
    yield started
    started.stop()


def admin(server):
    return ["driftyard-admin", "--connect", server.address, "--data", server.data]


def access_file(size):
    bans = "".join(f"- key: {n:064x}\n" for n in range(1, size // 80))
    Path("data").mkdir(exist_ok=True)
    Path("data/access.yaml").write_text(f"bans:\n{bans}".ljust(size, "\n"))
    return [*VOID, "--data", "data"]


SETTINGS = [
    Limit("Settings", "800 bytes", lambda n: [*VOID, "--motd", "a" * n]),
    Limit("Settings", "12 lines", lambda n: [*VOID, "--motd", "\\n".join("a" * n)]),
    Limit("Settings", "1,000 backups", lambda n: [*VOID, "--backups", n]),
    Limit("`access.yaml`", "1 MiB", access_file, says="access.yaml:1: .* (1024 KiB|1 MiB)"),
]
COSTLY_SETTINGS = [
    Limit("Players", "4,000 by", lambda n: [*VOID, "--max-players", n]),
    Limit("AI ships", "256 by", lambda n: ["--fill", n]),
    Limit("A universe", "10,000 systems", lambda n: ["--scenario", "universe", "--systems", n]),
]


@each_of(SETTINGS, COSTLY_SETTINGS)
def test_a_server_is_joined_at_a_limit_and_does_not_start_past_it(serve, party, tmp_path,
                                                                  monkeypatch, limit):
    monkeypatch.chdir(tmp_path)
    server = serve(*limit.attempt(limit.most))
    client = party.add(Client(server.port))
    party.until(lambda: client.bye or client.world and client.world.avatar)
    party.ticks(client, 4)
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    assert int(re.search(r"VmHWM:\s*(\d+)", status)[1]) < 1 << 20
    party.hang_up()
    server.process.kill()

    past = run_capped(["driftyard-server", "--bind", "127.0.0.1", "--port", 0, "--data", "data",
                       *limit.attempt(limit.most + 1)])
    assert past.returncode in (1, 2) and limit.is_named_in(past.stderr), past.stderr


COMMANDS = [
    Limit("A command", "128 words", lambda n: ["say", *"a" * (n - 1)]),
    Limit("A command", "959 bytes", lambda n: ["entities", "a" * (n - len("entities "))],
          says="959|960"),
    Limit("Its arguments", "255 bytes", lambda n: ["say", "a" * n]),
    Limit("Its arguments", "200 bytes", lambda n: ["ban", "203.0.113.7", "1d", "a" * n]),
    Limit("Its arguments", "36,500 days", lambda n: ["ban", "203.0.113.7", f"{n}d"],
          says="36500d"),
    Limit("Its arguments", "8 times", lambda n: ["speed", n]),
]
COSTLY_COMMANDS = [Limit("Its arguments", "3,600 ticks", lambda n: ["step", n])]


@each_of(COMMANDS, COSTLY_COMMANDS)
def test_a_command_is_done_at_its_limit_and_refused_past_it(server, tmp_path, limit):
    assert_holds(limit._replace(attempt=lambda n: [*admin(server), *limit.attempt(n)]), tmp_path)
    run_json(*admin(server), "speed", 1)
    run_json(*admin(server), "resume")


def test_eight_may_spectate(serve, party):
    key = new_key()
    server = serve(*VOID, "--admin", key.public.data.hex())
    most = Limit("Admins", "8 spectators", None).most
    spectators = [party.add(Client(server.port, key=key, spectates=True)) for _ in range(most)]
    party.until(lambda: all(each.world for each in spectators))
    assert party.refused(server, key=key, spectates=True)[0] == Bye.FULL


def history(days, systems):
    return ["driftyard-server", "history", "--days", days, "--systems", systems]


@each_of([], [
    Limit("`history`", "100,000 days", lambda n: history(n, 8), seconds=120),
    Limit("A universe", "10,000 systems", lambda n: history(2, n), gib=16),
    Limit("AI ships", "16,384 by", lambda n: [
        "driftyard-server", "simulate", "--scenario", "arena", "--seconds", 0.5, "--bots", n],
        seconds=60, gib=16),
    Limit("A career's name", "63 bytes", lambda n: played("--career", "/" * n), gib=16,
          says="under 64 bytes")])
def test_a_flag_works_at_its_limit_and_is_refused_past_it(tmp_path, monkeypatch, limit):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    assert_holds(limit, tmp_path)


@costly
def test_bots_fly_as_many_ships_as_the_page_says(server, tmp_path):
    assert_holds(Limit("`driftyard-bot`", "64 ships", lambda n: [
        "driftyard-bot", "--connect", server.address, "--seconds", 1, *["--ship=courier"] * n]),
        tmp_path)


@pytest.fixture(scope="module")
def greedy(tmp_path_factory):
    path = tmp_path_factory.mktemp("modules") / "greedy.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-I", BIN.parent / "include/driftyard",
                    DATA / "modules/greedy.c", "-o", path], check=True)
    return path


@pytest.fixture(scope="module")
def taken(server):
    """By the engine and the base game."""
    declared = run_json(*admin(server), "declarations")
    return {"STATES": len(declared["states"]), "ACTIONS": len(declared["actions"]),
            "HELD": sum(action["held"] for action in declared["actions"])}


def simulated(*modules):
    return ["driftyard-server", "simulate", *VOID, "--seconds", 0.1,
            *(f"--module={module}" for module in modules)]


@each_of([
    Limit("Native modules", "256 states", lambda n: {"STATES": n}),
    Limit("Native modules", "256 actions", lambda n: {"ACTIONS": n}),
    Limit("Native modules", "32 held", lambda n: {"HELD": n}),
    Limit("A declaration", "31 letters", lambda n: {"LETTERS": n}),
    Limit("A declaration", "100 fields", lambda n: {"FIELDS": n}),
    Limit("A declaration", "16 MiB", lambda n: {"BYTES": n}),
    Limit("A declaration", "4 deep", lambda n: {"DEPTH": n})])
def test_a_module_loads_at_a_limit_and_is_refused_past_it(greedy, taken, tmp_path, monkeypatch,
                                                          limit):
    def attempt(amount):
        wanted = {name: n - taken.get(name, 0) for name, n in limit.attempt(amount).items()}
        for name, n in {"STATES": 1, "ACTIONS": 32, **wanted}.items():
            monkeypatch.setenv("GREEDY_" + name, str(n))
        return simulated(greedy)
    assert "greedy" in assert_holds(limit._replace(attempt=attempt), tmp_path)


def test_as_many_modules_load_as_the_page_says(greedy, tmp_path):
    assert_holds(Limit("Native modules", "64 modules", lambda count: simulated(
        *(shutil.copy(greedy, f"./m{n}.so") for n in range(count)))), tmp_path)


def test_a_career_takes_as_many_ships_and_missions_as_the_page_says(serve, party):
    server = serve("--scenario", "universe", "--systems", 16, "--seed", 7)
    run_json(*admin(server), "set", "game", "tariff.grant", 10 ** 6)
    run_json(*admin(server), "set", "game", "tariff.starter", "freighter")
    pilot = party.join(server)
    player = pilot.world.player
    party.until(lambda: "board" in player.states and player["board"]["rows"])

    def refusal(action, **arguments):
        ticket = player["status"]["ticket"] + 1
        asked = pilot.request(action, point=(ticket, 0, 0), **arguments)
        party.until(lambda: player["status"]["ticket"] == ticket or asked in pilot.refusals)
        return pilot.refusals.get(asked)

    answers = [refusal("accept", amount=row["id"]) for row in player["board"]["rows"]]
    assert answers.count(None) == Limit("A career", "4 missions", None).most
    assert "You hold four missions already." in answers
    *bought, past = (refusal("buy_ship", text="courier")
                     for _ in range(Limit("A career", "12 ships", None).most))
    assert set(bought) == {None} and "as many ships as you may keep" in past
    party.hang_up()
