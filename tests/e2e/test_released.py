"""What people stored with each release, and the programs that they wrote against it, still work.
tests/unit/client/test_released_files.c has the player's own files."""
import json
import shutil
import subprocess

import numpy as np
import pytest

from programs import BIN, run, run_json
from released import (ADA, FRIEND, GRACE, MALLORY, PASSWORD, RELEASES, career_of, frozen,
                      player_key, save_digests, ship_figures, start_server)
from released_names import SURVEYS, match
from simulation import Trace
from wire.messages import Bye

# The game's own memory, which a step of server/store/migrations.c has since renamed or removed:
# "state" or "state.field". What a file may set or a client may see never belongs here.
MIGRATED = ()


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def server(release, tmp_path):
    started = start_server(release, tmp_path)
    yield started
    started.stop()


def unmigrated(lines):
    return {line for line in lines if not line.replace("[]", "").startswith(MIGRATED)}


def test_this_version_has_its_samples():
    version = run("driftyard-server", "--version").stdout.split()[-1]
    assert f"{version}.".startswith(f"{RELEASES[-1].name}.")


@pytest.mark.parametrize("survey", SURVEYS, ids=lambda survey: survey.__name__)
def test_no_name_has_gone_or_changed_its_type(tmp_path, survey):
    today = survey(RELEASES[-1], tmp_path)
    for release in RELEASES:
        lost = {subject: unmigrated(lines) - set(today.get(subject, ()))
                for subject, lines in frozen(release, "names")[survey.__name__].items()}
        assert not {subject: lines for subject, lines in lost.items() if lines}, release.name


def test_a_name_that_is_new_since_the_first_release_cannot_clash_with_a_mods(tmp_path):
    first, today = frozen(RELEASES[0], "names")["match"], match(RELEASES[-1], tmp_path)
    for kind in ("states", "actions", "behaviours"):
        names = {line for line in today[kind] if " " not in line}  # the other lines are fields
        unkept = {name for name in names - set(first[kind]) if not name.startswith("base_")}
        assert names and not unkept, f"new {kind} must begin with base_"


def test_every_field_of_the_save_has_the_value_that_it_had(release, tmp_path):
    then = frozen(release, "meaning")
    file = shutil.copy(release / "server/universe.sqlite", tmp_path)
    paths = unmigrated(then["save"])
    today = save_digests(file, {path.split("[")[0] for path in paths})
    assert not [path for path in paths if today.get(path) != then["save"][path]]
    assert run_json("driftyard-server", "check-save", file)["money"] == then["money"]


@pytest.mark.parametrize("name, key", [("Ada", ADA), ("Grace", GRACE)], ids=["owner", "guest"])
def test_a_career_has_its_credits_cargo_and_ships_and_goes_on(release, tmp_path, party, name, key):
    then = frozen(release, "meaning")["careers"][name]
    server = start_server(release, tmp_path, "--owner", ADA.public.data.hex())
    try:
        pilot = party.join(server, key=key, name=name, password=PASSWORD)
        assert career_of(party, pilot) == then
        player = pilot.world.player
        assert pilot.world.avatar["cargo"]["mass"] == 100 * sum(then["cargo"].values()) == 700
        ware = next(ware for ware in player["exchange"]["wares"] if ware["held"])
        pilot.request("trade", amount=-1, point=(player["status"]["ticket"] + 1, ware["good"], 0))
        party.until(lambda: pilot.heard("deal") and player["status"]["credits"] > then["credits"])
    finally:
        party.hang_up()
        server.stop()
    assert run_json("driftyard-server", "check-save", "--data", tmp_path / "data")["status"] == "ok"


def test_a_server_keeps_its_settings_keys_admins_and_bans(release, server, party, tmp_path):
    def admin(*words):
        return run_json("driftyard-admin", "--connect", server.address,
                        "--identity", tmp_path / "data/admin.key", *words)

    then = frozen(release, "meaning")
    status = admin("status")
    assert (status["name"], status["max_players"]) == ("Friday night", 12)
    assert json.loads(server.log().splitlines()[0])["level"] == "info"
    assert party.refused(server, password="another")[0] == Bye.PASSWORD
    code, reason = party.refused(server, key=MALLORY, password=PASSWORD)
    assert code == Bye.BANNED and "Ramming at the dock" in reason
    assert len(bans := admin("bans")["bans"]) == 2
    assert all(old.items() <= new.items() for old, new in zip(then["bans"], bans))
    assert [each["key"] for each in admin("allow")["allowed"]] == [GRACE.public.data.hex()]
    assert party.ask(party.admin_link(server, FRIEND), "status").ok
    guest = party.join(server, password=PASSWORD)
    assert (guest.link.their_key.hex(), guest.motd) == (then["server_key"], ["Mind the gate."])
    party.hang_up()


def test_a_player_keeps_their_identity(release, tmp_path):
    shutil.copytree(release / "player/data", tmp_path / "xdg_data_home/driftyard")
    assert player_key() == frozen(release, "meaning")["player_key"]


def test_ships_fit_together_weigh_and_push_as_they_did(release):
    for file, then in frozen(release, "meaning")["ships"].items():
        today = ship_figures(release / file)
        assert today["name"] == then["name"]
        assert today["force"] == pytest.approx(then["force"], rel=1e-6, abs=1e-3), file
        for key in ("mass", "center_of_mass", "inertia"):
            assert np.allclose(today[key], then[key], rtol=1e-6, atol=1e-3), (file, key)


@pytest.mark.parametrize("pack", ["pack", "pack.zip"])
def test_a_pack_and_a_pilot_script_fly_its_mission(release, tmp_path, pack):
    mod = ("--mod", release / pack)
    assert run_json("driftyard-tool", "ship", "courier", *mod)["name"] == "Keepsake courier"
    result = run_json("driftyard-server", "simulate", *mod, "--scenario", "cork-run", "--seconds",
                      30, "--pilot", release / "pilot.yaml", "--trace", tmp_path / "trace.csv")
    assert (result["outcome"], result["shots"]) == ("won", pytest.approx(4, abs=1))
    speed = Trace(tmp_path / "trace.csv").speed
    assert (speed[239] - speed[179]) == pytest.approx(25000 / (2000 + 500), rel=1e-3)


def test_the_example_module_builds_against_todays_sdk_and_plays(release, tmp_path, serve, party):
    mod = release / "example-mod"
    for arguments in (["-S", mod, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={BIN.parent}"],
                      ["--build", tmp_path / "build"]):
        built = subprocess.run(["cmake", *arguments], capture_output=True, text=True)
        assert built.returncode == 0, built.stdout + built.stderr
    modded = ("--mod", mod, "--module", tmp_path / "build/capture-the-flag.so")
    checked = run("driftyard-tool", "check", release / "pack", *modded)
    assert (checked.returncode, checked.stderr) == (0, "")

    server = serve(*modded, "--scenario", "capture-the-flag", "--bots", 0, "--seed", 1)
    pilot = party.join(server)
    ship = pilot.world.avatar
    run_json("driftyard-admin", "--connect", server.address, "--data", server.data,
             "set", ship.serial, "tractor.range", 4000)
    party.until(lambda: ship["tractor"]["in_reach"])
    pilot.request("grab")
    party.until(lambda: ship["tractor"]["load"])
    assert "mistake" not in server.log()
    party.hang_up()


def test_a_recording_is_read_and_plays_alike_or_says_why_not(release):
    report = json.loads(run("driftyard-server", "replay", release / "duel.replay", "--json").stdout)
    assert report["scenario"] == "duel"
    assert report["last_tick"] == frozen(release, "meaning")["replay_last_tick"]
    problems = report["problems"].keys()
    assert "damaged" not in problems
    assert report["matches"] or problems & {"other_build", "other_content"}
    assert report["matches"] == (report["first_differing_tick"] is None)
