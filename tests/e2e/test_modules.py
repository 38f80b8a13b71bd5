"""Native modules and the SDK, as a modder and an operator use them."""
import re
import shutil
import subprocess

import pytest

from programs import BIN, DATA, ROOT, run, run_json
from saved_games import Universe
from simulation import write

BUILD = BIN.parent
SOURCES = DATA / "modules"
GUIDE = (ROOT / "docs/modding.md").read_text(encoding="utf-8")
VOID = ("simulate", "--scenario", "void", "--seconds", 0.1)


def compile_module(path, source="marker.c", **defines):
    """As sdk.md says to without CMake."""
    path.parent.mkdir(exist_ok=True)
    subprocess.run(["cc", "-shared", "-fPIC", "-ffp-contract=off",
                    "-I", BUILD / "include/driftyard", SOURCES / source,
                    BUILD / "lib/driftyard/libsdk.a", "-lm", "-o", path,
                    *(f"-D{name}={value}" for name, value in defines.items())], check=True)
    return path


@pytest.fixture(scope="module")
def markers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("modules")
    return [compile_module(folder / f"{name}.so", NAME=f'"{name}"') for name in ("first", "second")]


def named(*modules):
    return [word for module in modules for word in ("--module", module)]


def failure(*arguments):
    result = run("driftyard-server", *arguments)
    assert result.returncode == 1, result.stderr
    return result.stderr


def write_guide(folder):
    """Each block of the guide that begins with the name of a file."""
    for text, name in re.findall(r"```\w+\n((?:#|/\*) blink/(\S+).*?)```", GUIDE, re.DOTALL):
        write(folder / name, text)
    return folder


def build_with_cmake(folder, prefix):
    for arguments in (["-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_C_FLAGS=-Werror"],
                      ["--build", "build"]):
        result = subprocess.run(["cmake", *arguments], cwd=folder, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
    return folder / "build/blink.so"


def test_the_guide_works_with_an_installed_sdk_that_was_moved(tmp_path, serve, party):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path / "here"], check=True,
                   capture_output=True)
    prefix = shutil.move(tmp_path / "here", tmp_path / "over there é")
    assert not [path for path in (prefix / "include").rglob("*") if path.is_symlink()]
    folder = write_guide(tmp_path / "my mods/blink")
    _, *lines = (folder / "blink.c").read_text().splitlines()
    assert len(lines) <= 30
    modded = ("--mod", folder, "--module", build_with_cmake(folder, prefix))
    subprocess.run([prefix / "bin/driftyard-tool", "check", *modded[1:]], check=True)

    client = party.join(serve("--scenario", "void", *modded))
    client.request("blink")
    ship = client.world.avatar
    party.until(lambda: ship["blink"]["jumps"] == 1)
    party.until(lambda: ship.newest.position[2] == pytest.approx(-300, abs=1))


def test_the_guides_next_step_works_with_the_build_tree(tmp_path, serve, party):
    folder = write_guide(tmp_path / "blink")
    step = re.search(r"```c\n(    /\* Before the jump.*?)```", GUIDE, re.DOTALL)[1]
    source = (folder / "blink.c").read_text()
    write(folder / "blink.c", source.replace("    Blink *blink =", step + "    Blink *blink ="))
    modded = ("--mod", folder, "--module", build_with_cmake(folder, BUILD))
    client = party.join(serve("--scenario", "void", *modded))
    client.request("blink")
    ship = client.world.avatar
    party.until(lambda: client.world.having("decoy") and ship["blink"]["jumps"])
    assert ship["health"]["points"] == pytest.approx(0.9 * ship["health"]["max"])


def test_modules_are_called_in_order_and_read_each_other(markers):
    for modules, seen in ((markers, 1), (markers[::-1], 0)):
        result = run("driftyard-server", *VOID, *named(*modules))
        assert result.returncode == 0, result.stderr
        assert f"second sees first at {seen}" in result.stderr
        assert re.findall(r"(\w+) shuts down", result.stderr) == [m.stem for m in modules[::-1]]


def test_a_module_is_loaded_only_when_it_is_named(markers, tmp_path):
    pack = write(tmp_path / "pack/materials/tin.yaml", {"density": 7300}).parents[1]
    shutil.copy(markers[0], pack)
    assert "first" not in run("driftyard-server", *VOID, "--mod", pack, cwd=pack).stderr
    assert "first sees" in run("driftyard-server", *VOID, "--module", "first.so", cwd=pack).stderr


@pytest.mark.parametrize("defines, reason", [
    ({"VERSION": 2}, "built for a newer engine (SDK 2; this is 1)"),
    ({"VERSION": 0}, "lacks '.version = SDK_VERSION'"),
    ({"driftyard_module": "another_name"}, "lacks the entry point 'driftyard_module'"),
    ({"FRAME": "NULL"}, "lacks the entry point 'frame'"),
    ({"NAME": '"health"'}, "state 'health': that name is taken by the module 'game'"),
    ({"NAME": '"base_fuel"'}, "names that begin with 'base_' are kept for the base game"),
    ({"TYPE": "FIELD_FLAG"}, "field 'ticks': the member of a FIELD_FLAG must be of the type bool"),
])
def test_a_wrong_module_is_refused_with_the_reason(tmp_path, defines, reason):
    module = compile_module(tmp_path / "wrong.so", **defines)
    message = failure(*VOID, "--module", module)
    assert f"cannot load the module {module}: " in message and reason in message


def test_what_is_no_module_is_refused_with_the_reason(markers, tmp_path):
    half = tmp_path / "half.so"
    half.write_bytes(markers[0].read_bytes()[:5000])
    for paths, reason in (([SOURCES / "marker.c"], "not a shared library"), ([half], "cut short"),
                          ([tmp_path], "not a file"), ([tmp_path / "gone.so"], "no such file"),
                          ([markers[0]] * 2, "one named 'first' is loaded already")):
        assert reason in failure(*VOID, *named(*paths))


def test_a_forgotten_or_mistaken_flag_is_pointed_out(markers, tmp_path):
    assert "--module missing?" in failure(*VOID, "--mod", write_guide(tmp_path / "blink"))
    assert "a module is loaded with --module" in failure(*VOID, "--mod", markers[0])


@pytest.mark.parametrize("words", [("history", "--systems", 8, "--days", 1),
                                   ("tournament", "--duels", 1, "--seconds", 1)])
def test_the_other_commands_load_modules_too(markers, tmp_path, words):
    assert run("driftyard-server", *words, *named(markers[0])).returncode == 0
    assert "cannot load the module" in failure(*words, *named(tmp_path / "absent.so"))


def test_a_tiny_game_runs_without_the_base_game(tmp_path, serve, party):
    module = compile_module(tmp_path / "hop.so", "hop.c")
    alone = (SOURCES / "hop-pack", "--module", module, "--no-base-game")
    assert run("driftyard-tool", "check", *alone).returncode == 0
    server = serve("--scenario", "hop", "--record", tmp_path / "hop.replay", "--mod", *alone)
    with open(f"/proc/{server.process.pid}/maps", encoding="utf-8") as maps:
        assert "game.so" not in maps.read()

    listed = run_json("driftyard-admin", "--data", server.data, "scenario", "list")
    assert [each["id"] for each in listed["scenarios"]] == ["hop"]
    client = party.join(server)
    assert [action[0] for action in client.actions] == ["hop"]
    client.request("hop")
    client.thrust = (1, 0, 0)
    ship = client.world.avatar
    party.until(lambda: ship["hopper"]["hops"] == 1 and ship.newest.position[0] > 5)
    party.hang_up()
    assert server.stop() == 0
    report = run_json("driftyard-server", "replay", tmp_path / "hop.replay", "--mod", *alone[:3])
    assert report["matches"]


def test_a_recording_names_the_modules_that_it_needs(markers, tmp_path):
    first, second = markers
    recording = tmp_path / "game.replay"
    run_json("driftyard-server", *VOID, "--record", recording, *named(first, second))
    assert "not loaded (first.so); give each with --module" in failure(
        "replay", recording, *named(second))

    spare = shutil.copy(first, tmp_path / "spare.so")
    report = run_json("driftyard-server", "replay", recording, *named(spare, second, first))
    assert report["matches"] and not report["problems"]

    rebuilt = compile_module(tmp_path / "first.so", NAME='"first"', STEP=2)
    result = run("driftyard-server", "replay", recording, *named(rebuilt, second))
    assert result.returncode == 1 and "another build of the module 'first'" in result.stdout


def test_a_save_names_the_modules_that_it_needs(markers, tmp_path, party):
    universe = Universe(tmp_path)
    try:
        party.join(universe.start(*named(*markers)))
        party.hang_up()
    finally:
        universe.stop()
    saved = universe.file.read_bytes()
    result = subprocess.run(universe.command(*named(markers[0])), capture_output=True, text=True,
                            timeout=60)
    assert result.returncode == 1 and "not loaded (second.so)" in result.stderr
    assert universe.file.read_bytes() == saved
    states = universe.check("second", arguments=named(*markers))["states"]
    assert states["second"][0]["ticks"] > 0


def test_the_base_game_declares_all_that_the_reference_promises(serve):
    server = serve("--scenario", "void")
    declared = run_json("driftyard-admin", "--connect", server.address,
                        "--identity", server.data / "admin.key", "declarations")
    fields = {state["name"]: {field["name"] for field in state["fields"]}
              for state in declared["states"]}
    page = (ROOT / "docs/sdk.md").read_text(encoding="utf-8")
    _, states, actions, behaviours = page.split("## The base game\n\n")[1].split("\n\n")[:4]

    def names_in(table):
        return [[re.findall(r"`(\w+)`", cell) for cell in row.split("|")[1:3]]
                for row in table.splitlines()[2:]]

    assert len(names_in(states)) >= 20
    for (state,), promised in names_in(states):
        assert set(promised) <= fields[state]
    promised = {name for names, _ in names_in(actions) for name in names}
    assert "damage" in promised and promised <= {each["name"] for each in declared["actions"]}
    assert set(re.findall(r"`(\w+)`", behaviours)) <= set(declared["behaviours"])
