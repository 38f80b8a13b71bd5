"""--record and `replay`, with a reader of the file that shares no code with them."""
import json
import os
import resource
import signal
import subprocess

import msgpack
import pytest

from large_ships import rod
from programs import command, run, run_json, wait_for
from recordings import CHANGES, INPUT, SIGNATURE, Recording, frame
from saved_games import Trader, Universe
from simulation import write
from test_own_ships import DOCK, refit

SCRIPT = [{"at": 0, "thrust": [0, 0, -0.3]}, {"at": 1.5, "turn": [0.25, 0, 0]},
          {"at": 2.5, "turn": [0, 1, 0]}]


def replay(path, *arguments):
    result = run("driftyard-server", "replay", path, "--json", *arguments)
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["matches"] else 1)
    return report


def simulate(path, *arguments):
    return run_json("driftyard-server", "simulate", "--scenario", "duel", "--seconds", 4,
                    "--record", path, *arguments)


@pytest.fixture
def flight(tmp_path):
    write(tmp_path / "script.yaml", SCRIPT)
    simulate(tmp_path / "flight.replay", "--pilot", tmp_path / "script.yaml")
    return Recording(tmp_path / "flight.replay")


def has_ticks(path, count):
    return path.stat().st_size > len(SIGNATURE) and Recording(path).ticks >= count


def test_a_served_game_replays_to_the_same_hash(lab, party, tmp_path):
    path, password = tmp_path / "match.replay", "open sesame"
    server = lab("--record", path, "--password", password, "--bots", 2, entities=[DOCK])

    def admin(*words):
        result = run("driftyard-admin", "--connect", server.address,
                     "--identity", server.data / "admin.key", *words)
        assert result.returncode == 0, result.stderr

    ann = party.join(server, name="Ann", bulk=True, password=password)
    party.join(server, name="Bo", ship="mine.yaml", ship_file=rod(4, "Bo's"), password=password)
    party.until(lambda: ann.world.avatar["docking"]["host"])
    assert refit(party, ann, rod(3, "Second")) is None
    ann.request("say", text="meet at dawn ☀")
    ann.thrust, ann.aim = (0, 0, -127), (100, -32767, 7)
    party.ticks(ann, 20)
    party.drop(ann)
    for peer in ann.host.peers:
        peer.disconnect_now()
    party.until(lambda: has_ticks(path, 1) and Recording(path).inputs("away"))
    ann = party.join(server, key=ann.key, resume=ann.number, password=password)
    admin("scenario", "teams")
    with subprocess.Popen(command("driftyard-bot", "--connect", server.address, "--count", 3,
                                  "--seconds", 2, "--password", password),
                          stdout=subprocess.DEVNULL) as bots:
        party.until(lambda: bots.poll() is not None)
    assert bots.returncode == 0
    admin("kick", "Bo")
    party.ticks(ann, 5)
    party.hang_up()
    assert server.stop() == 0

    recording, report = Recording(path), replay(path, "--mod", tmp_path / "lab")
    assert (report["matches"], report["problems"]) == (True, {})
    assert (report["ticks"], report["state_hash"]) == (recording.ticks, recording.blocks[-1][2][0])
    assert len(recording.inputs("join")) == 5 and len(recording.inputs("leave")) >= 4
    assert b"Bo's" in recording.inputs("join")[1]["player.design"][1]
    assert recording.inputs("return") == [{"player.number": ann.number}]
    assert recording.inputs("level") == [{"invocation.text": "teams"}]
    offer, chat = recording.inputs("request")[:2]
    assert b"Second" in offer["player.offered"][1] and chat["invocation.text"] == "meet at dawn ☀"
    steered = [values for _, player, values in recording.controls() if player == ann.number]
    assert steered[0] == [0, 0, -1, 0, 0, 0, 100 / 32767, -1, 7 / 32767, 0]
    assert len(steered) < 5, "controls that are held cost nothing"
    for secret in (password, "127.0.0.1", str(tmp_path)):
        assert secret.encode() not in recording.inflated
    assert "other than an input" not in server.log()


def test_one_altered_input_is_reported_at_its_tick(flight, tmp_path):
    assert replay(flight.write(tmp_path / "same.replay"))["matches"]
    (tick, _, values), = [each for each in flight.controls() if each[2][4] == 1]
    entry = dict(flight.entries(CHANGES))[tick]
    entry[-1] -= 1  # one step less of yaw
    report = replay(flight.write(tmp_path / "altered.replay"))
    assert (report["matches"], report["first_differing_tick"]) == (False, tick)
    assert f"tick {tick} " in report["problems"]["diverged"]
    assert tick == 2 + 2.5 * 60


@pytest.mark.parametrize("alter, tick", [("seed", 0), ("name", 1), ("end", 241)])
def test_the_beginning_and_the_end_are_checked_too(flight, tmp_path, alter, tick):
    if alter == "seed":
        flight["seed"] += 1
    elif alter == "name":
        members = next(flight.entries(INPUT))[1][3]
        members[members.index("player.name") + 1] = "Impostor"
    else:
        flight.blocks[-1][2][0] = "0" * 32
    assert replay(flight.write(tmp_path / "altered.replay"))["first_differing_tick"] == tick


def test_another_build_or_other_content_says_so(tmp_path):
    path, mod = tmp_path / "a.replay", tmp_path / "secret-folder" / "my-mod"
    write(mod / "scenarios/mine.yaml", {"extends": "rules", "ship": "interceptor"})
    simulated = simulate(path, "--mod", f"{mod}/")
    report = replay(path, "--mod", mod)
    assert (report["state_hash"], report["problems"]) == (simulated["state_hash"], {})
    assert "(base, my-mod; this is base)" in replay(path)["problems"]["other_content"]
    recording = Recording(path)
    assert b"secret-folder" not in recording.inflated
    recording["build"] = "0.0.9+old"
    report = replay(recording.write(path), "--mod", mod)
    assert report["matches"] and "0.0.9+old" in report["problems"]["other_build"]
    recording["scenario"] = "mine"
    result = run("driftyard-server", "replay", recording.write(path))
    assert result.returncode == 1 and "my-mod" in result.stderr and "--mod" in result.stderr


def test_what_later_versions_add_is_passed_over_or_named(flight, tmp_path):
    flight.blocks[0][2].append("more")
    flight.blocks[1][2][1].insert(0, [0, 64, "a mark"])
    flight.blocks.insert(2, ("m", 0, ["a note"]))
    assert replay(flight.write(tmp_path / "a.replay"))["problems"] == {}
    flight.blocks[3][2][1].insert(0, [0, INPUT, "teleport", []])
    report = replay(flight.write(tmp_path / "a.replay"))
    assert (report["matches"], report["ticks"]) == (False, 60)
    assert "'teleport'" in report["problems"]["damaged"]


def test_a_flood_of_inputs_is_refused(flight, tmp_path):
    flight.blocks[2][2][1][:0] = [[0, INPUT, "join", []]] * 100_000
    report = replay(flight.write(tmp_path / "a.replay"))
    assert report["ticks"] == 60 and "more than 16384 inputs" in report["problems"]["damaged"]


def limit_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def test_a_flood_of_levels_is_refused(flight, tmp_path):
    flight.blocks[2][2][1][:0] = [[0, INPUT, "level", ["invocation.text", "universe"]]] * 1000
    report = replay(flight.write(tmp_path / "a.replay"))
    assert report["ticks"] == 60 and "more than 16 levels" in report["problems"]["damaged"]


def test_the_roomiest_world_plays_within_a_limit_on_addresses(flight, tmp_path):
    flight["room"] = 1 << 21
    result = run("driftyard-server", "replay", flight.write(tmp_path / "a.replay"),
                 preexec_fn=limit_memory)
    assert result.returncode == 0, result.stderr


def test_what_is_no_recording_gets_a_clear_error(flight, tmp_path):
    def origin(**changes):
        recording = Recording(tmp_path / "flight.replay")
        for name, value in changes.items():
            recording[name] = value
        return recording.write(tmp_path / "origin").read_bytes()

    nils = b"\xdd" + (60 << 20).to_bytes(4, "big") + b"\xc0" * (60 << 20)
    os.mkfifo(tmp_path / "pipe")
    for content, words in [
            (b"", "is empty"), (b"ships: []\n", "not a Driftyard recording"),
            (SIGNATURE[:9], "cut short"), (SIGNATURE + b"\xff" * 99, "damaged"),
            (SIGNATURE + frame("O", 0, b"\x90", size=0xffffffff), "damaged"),
            (SIGNATURE + frame("O", 0, nils), "damaged"),
            (SIGNATURE + frame("O", 0, msgpack.packb([2])), "newer version"),
            (origin(room=1 << 40), "damaged"), (origin(room=1), "room"),
            (origin(tick=5), "damaged"),
            (origin(world=b"x" * 99), "damaged"), (origin(scenario="\x1b[2J"), "damaged"),
            (tmp_path, "not a file"), (tmp_path / "pipe", "not a file"),
            (tmp_path / "absent", "No such file")]:
        path = tmp_path / "bad" if isinstance(content, bytes) else content
        if isinstance(content, bytes):
            path.write_bytes(content)
        result = run("driftyard-server", "replay", path, preexec_fn=limit_memory)
        assert result.returncode == 1 and str(path) in result.stderr and words in result.stderr


def test_a_killed_server_leaves_a_recording_that_a_restart_keeps(serve, party, tmp_path):
    path = tmp_path / "match.replay"
    first = serve("--record", path, "--seed", 1)
    party.join(first)
    party.until(lambda: has_ticks(path, 60))
    refused = run("driftyard-server", "simulate", "--scenario", "duel", "--seconds", 1,
                  "--record", path)
    assert refused.returncode == 1 and "another game is recording" in refused.stderr
    first.process.kill()
    first.process.wait()
    killed = path.read_bytes()
    report = replay(path)
    assert report["matches"] and report["ticks"] == Recording(path).ticks
    assert list(report["problems"]) == ["cut_short"]

    for seed in (2, 3):
        serve("--record", path, "--seed", seed).stop()
    assert (tmp_path / "match.1.replay").read_bytes() == killed
    assert [Recording(each)["seed"] for each in (tmp_path / "match.2.replay", path)] == [2, 3]
    assert replay(path)["problems"] == {}


def test_a_crash_keeps_the_tick_that_crashed(tmp_path):
    path = tmp_path / "crash.replay"
    arguments = ("--scenario", "arena", "--bots", 16, "--seconds", 120, "--record", path)

    def crashes_in_a_tick():
        path.unlink(missing_ok=True)
        with subprocess.Popen(command("driftyard-server", "simulate", *arguments), cwd=tmp_path,
                              stdout=subprocess.DEVNULL) as process:
            wait_for(lambda: path.exists() and has_ticks(path, 60), "a block")
            process.send_signal(signal.SIGABRT)
        assert process.returncode == -signal.SIGABRT
        return Recording(path).blocks[-1][0] == "X"

    wait_for(crashes_in_a_tick, "a signal to come during a tick")
    ticks = Recording(path).ticks
    report = replay(path)
    assert (report["matches"], report["ticks"]) == (True, ticks - 1)
    assert f"crashed in tick {ticks} " in report["problems"]["cut_short"]
    report = replay(path, "--run-crash")
    assert (report["matches"], report["ticks"]) == (True, ticks)


def test_another_file_is_never_replaced(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("mine")
    for target, words in (path, "is no recording"), (path / "a.replay", "Not a directory"):
        result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, "--record", target)
        assert result.returncode == 1 and words in result.stderr
    assert path.read_text() == "mine"


def test_a_full_disk_stops_the_recording_and_not_the_game(serve, party, tmp_path):
    path = tmp_path / "match.replay"
    server = serve("--record", path, "--bots", 0)
    client = party.join(server)
    party.until(lambda: has_ticks(path, 60))
    # The limit holds for the log too, which must stay below it.
    party.until(lambda: path.stat().st_size > server.log_file.stat().st_size + 400
                or setattr(client, "aim", tuple(os.urandom(3))))
    limit = path.stat().st_size + 20
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, limit))
    party.until(lambda: "cannot write the recording" in server.log())
    party.ticks(client, 70)
    assert server.log().count("cannot write the recording") == 1
    party.hang_up()
    assert server.stop() == 0
    report = replay(path)
    assert report["matches"] and report["ticks"] >= 60 and "cut_short" in report["problems"]


def test_a_resumed_universe_replays(party, tmp_path):
    universe, trader = Universe(tmp_path, "--record", tmp_path / "u.replay"), Trader("Ann")
    try:
        for visit in (1, 2):
            server = universe.start()
            trader.join(party, server)
            party.until(lambda: trader.trade() or len(trader.confirmed) >= 2 * visit)
            party.hang_up()
            party.drop(trader.client)
            assert server.stop() == 0
    finally:
        universe.stop()
    earlier, report = replay(tmp_path / "u.1.replay"), replay(tmp_path / "u.replay")
    assert earlier["matches"] and report["matches"] and report["problems"] == {}
    assert report["first_tick"] > earlier["last_tick"]
    assert report["last_tick"] == universe.check()["tick"]
