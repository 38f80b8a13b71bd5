"""assets/example-mod, built outside the tree against an installed SDK, and played."""
import shutil
import subprocess

import numpy as np
import pytest

from programs import BIN, ROOT, run_json

GOOD = (115, 245, 168)  # the colour of the mod's prompts
PROMPT = np.s_[130:185, 360:520]  # where the centre's readouts are


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    """The flags that load it."""
    folder = tmp_path_factory.mktemp("modder")
    mod = shutil.copytree(ROOT / "assets/example-mod", folder / "my mod")
    for arguments in (["--install", BIN.parent, "--prefix", folder / "game"],
                      ["-B", "build", f"-DCMAKE_PREFIX_PATH={folder / 'game'}",
                       "-DCMAKE_C_FLAGS=-Werror"],
                      ["--build", "build"]):
        result = subprocess.run(["cmake", *arguments], cwd=mod, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
    return ("--mod", mod, "--module", mod / "build/capture-the-flag.so",
            "--scenario", "capture-the-flag")


@pytest.fixture
def server(serve, modded):
    return serve(*modded, "--bots", 0, "--seed", 1)


def admin(server, *words):
    return run_json("driftyard-admin", "--connect", server.address,
                    "--identity", server.data / "admin.key", *words)


def test_no_line_of_the_engine_the_protocol_or_the_client_knows_of_it():
    sources = [path for folder in ("common", "protocol", "server", "client")
               for path in (ROOT / folder).rglob("*.[ch]")]
    assert len(sources) > 500
    names = ("tractor", '"flag.', '"goal.', "keep_goal", '"fling"', '"grab"', "capture-the-flag")
    for path in sources:
        words = path.read_text(encoding="utf-8")
        assert not [name for name in names if name in words], path


def test_its_pilots_play_it_to_a_win(modded):
    """With ships that come back, only captures can end a match."""
    result = run_json("driftyard-server", "simulate", *modded, "--pilot", "ai", "--seed", 3,
                      "--seconds", 1200)
    assert result["outcome"] in ("won", "lost")


def test_one_declaration_replicates_and_edits_its_state(server, party):
    owner, rival = party.join(server), party.join(server)
    ship = owner.world.avatar
    assert ship["tractor"]["range"] == 300
    assert "force" not in ship["tractor"]

    admin(server, "set", ship.serial, "tractor.range", 4000)
    party.until(lambda: ship["tractor"]["range"] == 4000)
    party.until(lambda: ship["tractor"]["in_reach"])
    owner.request("grab")
    party.until(lambda: ship["tractor"]["load"])
    seen = party.until(lambda: rival.world.entities.get(ship.serial))
    party.until(lambda: seen["tractor"]["load"] == ship["tractor"]["load"])
    assert seen["tractor"]["range"] is None

    with pytest.raises(AssertionError, match="5000"):
        admin(server, "set", ship.serial, "tractor.range", 5001)


def shows_a_prompt(desktop):
    return (np.abs(desktop.picture()[PROMPT] - GOOD).max(axis=2) < 30).sum() > 20


def test_a_client_with_no_mods_shows_its_readout_and_invokes_its_action(server, play, desktop):
    game = play("--connect", server.address)
    game.expect("fetched")
    game.expect("screen: briefing")
    game.press("Return")
    game.expect("screen: flight")
    ship = admin(server, "entities", "tractor")["entities"][0]["serial"]
    flag = admin(server, "get", "red-goal", "goal.flag")["value"]
    assert not shows_a_prompt(desktop)

    admin(server, "move", ship, 0, 0, -1250)
    admin(server, "turn", ship, 0, 180, 0)
    game.wait_until(lambda: shows_a_prompt(desktop), "the prompt to grab")
    game.press("Control_L")
    game.wait_until(lambda: admin(server, "get", flag, "flag.thief")["value"] == ship,
                    "the flag being taken")
