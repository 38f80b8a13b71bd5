"""Modules that are rebuilt while a server runs, and scenes that are saved from one."""
import shutil
import sqlite3

import pytest
import yaml

from programs import run, run_json
from simulation import write
from test_admin_commands import Desk
from test_modules import compile_module


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    return {n: compile_module(folder / f"{n}.so", "tally.c", EDITION=n) for n in (1, 2, 3, 4)}


@pytest.fixture
def module(tmp_path, editions):
    return shutil.copy(editions[1], tmp_path / "tally.so")


@pytest.fixture
def game(lab, tmp_path, module):
    """Starts a server whose ships have the module's actions."""
    write(tmp_path / "tally/entities/probe.yaml",
          {"extends": "rival", "actions": ["bump", "press"]})
    return lambda *more: lab("--module", module, "--mod", tmp_path / "tally", *more)


def tally(client):
    return client.world.game.states.get("tally", {})


def replay(path, *arguments):
    return run_json("driftyard-server", "replay", path, *arguments, "--json")


def test_a_rebuilt_module_takes_over_with_all_state(game, party, module, editions):
    desk = Desk(party, game())
    client = desk.join("Ann")
    ship, (_, press) = client.world.avatar, client.action("press")
    stale_bump = client.next_request("bump")
    client.request("bump")
    client.held = press
    party.until(lambda: tally(client).get("bumps") == 1 and tally(client)["is_pressed"])
    before = desk.do("module", "list")["modules"]

    shutil.copyfile(editions[2], module)  # in place, as a linker may
    answer = desk.do("module", "reload", "tally")
    assert (answer["modules"], answer["changed"]) == (["tally"], True)
    party.until(lambda: tally(client)["edition"] == 2 and "newer" in client.world.game.states)
    assert tally(client) == dict(
        edition=2, bumps=1.0, bonus=5, motto="from edition 1", mood="glad", favourite="bump",
        is_pressed=True, marks=[dict(at=3, weight=2.5), dict(at=4, weight=2.5)])
    after = desk.do("module", "list")["modules"]
    assert after[0] == before[0] and after[1]["build"] != before[1]["build"]

    assert client.action("press")[1] == press and client.action("idle")[1] not in (0, press)
    client.send(stale_bump)
    party.until(lambda: tally(client)["bumps"] == 2)
    desk.do("invoke", ship.serial, "nudge")
    party.until(lambda: tally(client)["bumps"] == 3)
    ship.sampled.clear()
    party.until(lambda: ("thrusters", "throttles") in ship.sampled)
    assert client.world.avatar is ship and not client.bye
    assert tally(desk.join("Bo")) == tally(client)


def test_the_old_module_stays_if_the_new_is_no_good(game, party, module, editions):
    desk = Desk(party, game())
    client = desk.join("Ann")
    whole = editions[2].read_bytes()
    hollow = whole[:64] + bytes(len(whole) - 64)
    for content, reason in [(b"", "not a shared library"), (whole[:len(whole) // 2], "cut short"),
                            (hollow, "tally.so: "), (whole[:4096] + hollow[4096:], "half written"),
                            (editions[4].read_bytes(), "crashes as it starts"),
                            (editions[3].read_bytes(), "'older', the field 'tally.spare'")]:
        module.write_bytes(content)
        assert reason in desk.fails("module", "reload")
    module.rename(module.with_suffix(".gone"))
    assert "no such file" in desk.fails("module", "reload", "tally")
    assert "did you mean 'tally'" in desk.fails("module", "reload", "taly")
    assert desk.completes("module", "reload", "t") == ["tally"]
    desk.do("scenario", "lab")  # which is tried with the code that runs, not with the file
    party.until(lambda: client.world.departed and client.world.avatar)
    client.request("bump")
    party.until(lambda: tally(client).get("bumps") == 1)
    assert tally(client)["edition"] == 1

    shutil.copyfile(editions[3], module)
    assert "tally.spare" in desk.do("module", "reload", "--discard")["discarded"]
    party.until(lambda: tally(client)["edition"] == 3)
    assert tally(client)["bumps"] == 1 and "older" not in client.world.game.states


def test_a_watched_module_is_swapped_even_in_a_pause(game, party, module, editions):
    server = game("--watch")
    desk = Desk(party, server)
    client = party.join(server, key=desk.key)
    desk.do("pause")
    module.write_bytes(editions[2].read_bytes()[:999])
    party.until(lambda: client.heard("mistake"))
    assert "tally.so: the file is cut short" in client.heard("mistake")[0][1]
    shutil.copyfile(editions[2], module)
    party.until(lambda: tally(client).get("bonus") == 5)
    assert tally(client)["edition"] == 1
    desk.do("resume")
    party.until(lambda: tally(client)["edition"] == 2)


def test_a_file_may_come_before_its_module(game, party, tmp_path, module, editions):
    server = game("--watch")
    desk = Desk(party, server)
    write(tmp_path / "tally/entities/token.yaml", {"states": {"newer": {}}})
    server.wait_for_log("unknown state 'newer'")
    shutil.copyfile(editions[2], module)
    server.wait_for_log("Reloaded entities/token.yaml")
    desk.do("spawn", "token")
    shutil.copyfile(editions[1], module)
    server.wait_for_log("the packs do not suit it")
    (tmp_path / "tally/entities/token.yaml").unlink()
    server.wait_for_log("no place for the state 'newer'")


def test_a_recording_plays_up_to_a_changed_module(game, party, tmp_path, module, editions):
    server = game("--record", tmp_path / "a.replay", "--bots", 2)
    desk = Desk(party, server)
    client = desk.join("Ann")
    assert not desk.do("module", "reload")["changed"]
    party.ticks(client, 20)
    reloaded = client.world.tick
    shutil.copyfile(editions[2], module)
    desk.do("module", "reload")
    party.ticks(client, 20)
    party.hang_up()
    server.stop()
    shutil.copyfile(editions[1], module)
    result = replay(tmp_path / "a.replay", "--module", module, "--mod", tmp_path / "lab",
                    "--mod", tmp_path / "tally")
    assert result["matches"] and reloaded <= result["last_tick"] < client.world.tick
    assert list(result["problems"]) == ["module_swapped"]
    assert "'tally'" in result["problems"]["module_swapped"]


def test_a_save_follows_the_module(serve, party, tmp_path, module, editions):
    def kinds():
        with sqlite3.connect(desk.do("save")["file"]) as save:
            return {kind for kind, in save.execute("select distinct kind from records")}

    server = serve("--scenario", "universe", "--systems", 8, "--module", module)
    desk = Desk(party, server)
    party.until(lambda: "older" in kinds())
    shutil.copyfile(editions[3], module)
    desk.do("module", "reload", "--discard")
    party.until(lambda: "older" not in kinds())
    shutil.copyfile(editions[2], module)
    desk.do("module", "reload")
    party.until(lambda: "newer" in kinds())
    assert "saved world" in desk.fails("scene", "save", "all")
    party.hang_up()
    server.stop()
    again = serve("--scenario", "universe", "--module", module, "--data", server.data)
    found = tally(party.join(again))
    assert (found["motto"], found["bonus"]) == ("from edition 1", 5)


def test_a_saved_scene_is_played_again(game, serve, party, tmp_path, module):
    server = game()
    desk = Desk(party, server)
    desk.join("Ann")
    desk.do("spawn", "station", 100, 200, -3000)
    desk.do("set", "game", "launch.respawn", 9)
    path = server.data / "mods/scenes/scenarios/ambush.yaml"
    assert desk.do("scene", "save", "ambush")["file"] == str(path)
    scene = yaml.safe_load(path.read_text())
    assert scene["states"]["launch"] == {"ship": "probe", "respawn": 9}
    assert scene["entities"] == [
        {"extends": "station", "states": {"form": {"position": [100, 200, -3000]}}}]

    desk.do("spawn", "drone", 0, 0, -500)
    assert "--replace" in desk.fails("scene", "save", "ambush")
    assert yaml.safe_load(path.read_text()) == scene
    assert desk.do("scene", "save", "ambush", "--replace")["entities"] == 2
    desk.do("reload")
    desk.do("scenario", "ambush")
    assert "already has" in desk.fails("scene", "save", "duel")
    for id in ("../up", "a b", ".hidden", "x" * 200):
        assert "letters, digits" in desk.fails("scene", "save", id)
    party.hang_up()
    server.stop()

    again = serve("--data", server.data, "--scenario", "ambush", "--module", module,
                  "--mod", tmp_path / "tally")
    client = party.join(again)
    assert client.world.labelled("Driftyard Station").placed[0] == [100, 200, -3000]
    party.hang_up()
    again.stop()

    # Without what it needs it cannot be played, but stands in nothing else's way.
    pack = ("--mod", server.data / "mods/scenes", "--seconds", 0.1)
    assert run("driftyard-server", "simulate", "--scenario", "void", *pack).returncode == 0
    refused = run("driftyard-server", "simulate", "--scenario", "ambush", *pack)
    assert "ambush.yaml:" in refused.stderr
