"""Packs as wholes: zips, manifests, patches, the mods folder, and where each item came from."""
import json
import re
import shutil
import zipfile

import pytest
import yaml

from programs import ROOT, run, run_json
from test_content_files import CLEAN, MATERIAL, PART, SHIP, figures, write


def zipped(path, files, system=3):
    """System 0 is how Windows marks its entries."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = system
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return path


def under(folder, files=CLEAN):
    return {f"{folder}/{name}": text for name, text in files.items()}


def with_backslashes(files):
    return {name.replace("/", "\\"): text for name, text in files.items()}


ZIPS = {
    "macos": under("My mod") | under("__MACOSX/My mod", {"ships/._pair.yaml": "\0"})
    | {".DS_Store": "\0"},
    "readme beside": under("mod") | {"README.txt": "Hello", "pictures/a.png": "\0"},
    "zipped twice": under("mod/mod-1.0"),
    "wrapped in ships": under("ships"),
    "capitals": {name.capitalize(): text for name, text in CLEAN.items()} | {"Pack.yml": "name: A"},
    "windows": with_backslashes(under("Zoë's mod")),
    "powershell": with_backslashes({"mod/": "", "mod/parts/": ""} | under("mod")),
    "native code": CLEAN | {"game.so": "\0", "build/CMakeCache.txt": "", "build/a.yaml": "["},
}


@pytest.mark.parametrize("case", ZIPS)
def test_a_zip_loads_as_people_make_it(tmp_path, case):
    is_windows = case in ("windows", "powershell")
    pack = zipped(tmp_path / "my mod (1).ZIP", ZIPS[case], system=0 if is_windows else 3)
    result = run("driftyard-tool", "ship", "pair", "--json", "--mod", pack)
    assert (json.loads(result.stdout)["mass"], result.stderr) == (pytest.approx(1000), "")


def refusal(*packs):
    *earlier, last = packs
    result = run("driftyard-tool", "check", last, *(f"--mod={pack}" for pack in earlier))
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr


@pytest.mark.parametrize("files, cause", [
    (under("."), "may not start with ./"), ({"mod.zip": "PK"}, "no folder such as ships/"),
    (under(""), "may not start with ./ or /"),
    (dict.fromkeys(map(str, range(20001)), ""), "the zip has more than the limit of 20000"),
], ids=["dot", "zip in a zip", "slash", "many entries"])
def test_a_zip_that_gives_nothing_is_refused(tmp_path, files, cause):
    assert cause in refusal(zipped(tmp_path / "mod.zip", files))


def test_no_other_archive_is_opened(tmp_path):
    empty_quake_archive = b"PACK" + (12).to_bytes(4, "little") + bytes(4)
    write(tmp_path, {"mod.pak": empty_quake_archive})
    assert "neither a folder nor a zip" in refusal(tmp_path / "mod.pak")


def test_check_knows_the_names_of_keys(tmp_path):
    controls = "controls:\n- {hold: shoot, keys: [left ctrl + F5, Scancode 100, Spacebar]}"
    pack = write(tmp_path, {"interface/mine.yaml": controls})
    assert "mine.yaml:2: there is no key named 'Spacebar'" in refusal(pack)


@pytest.mark.parametrize("case", ["plain", "comment", "preamble", "zip64"])
def test_a_damaged_zip_is_refused_and_a_whole_one_is_not(tmp_path, monkeypatch, case):
    if case == "zip64":
        monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 0)
    pack = tmp_path / "mod.zip"
    pack.write_bytes(b"x" * 70000 if case == "preamble" else b"")
    with zipfile.ZipFile(pack, "a") as archive:
        archive.comment = b"Enjoy" if case == "comment" else b""
        for name, text in (CLEAN | {MATERIAL: "density: 3000"}).items():
            archive.writestr(name, text, zipfile.ZIP_STORED)
    assert run("driftyard-tool", "check", pack).returncode == 0
    pack.write_bytes(pack.read_bytes().replace(b"density: 3000", b"density: 7000"))
    assert f"{MATERIAL}: its checksum is wrong" in refusal(pack)


def test_a_zip_of_several_packs_is_refused(tmp_path):
    assert "several packs" in refusal(zipped(tmp_path / "all.zip", under("a") | under("b")))


@pytest.mark.parametrize("needs", ["core_parts", "[Core Parts, driftyard]", "{core: 1.9}",
                                   "[{core-parts: '>= 1.10'}]", "{core: any, Driftyard: v0.1}"])
def test_needs_are_met(tmp_path, needs):
    core = zipped(tmp_path / "core.zip", CLEAN | {"pack.yaml": "name: Core parts\nversion: 1.10"})
    figures(core, write(tmp_path / "mod", {"pack.yaml": f"needs: {needs}"}))


@pytest.mark.parametrize("manifest, cause", [
    ("needs: [core-part]", "1: 'mod' needs the pack 'core-part', which is not loaded; did you"),
    ("needs:\n  core: 1.11", "2: 'mod' needs the pack 'core' 1.11 or later, but the one loaded is"),
    ("future: 1\nneeds: {driftyard: 99}", "2: 'mod' needs Driftyard 99 or later, and this is"),
    ("name: CORE PARTS", "1: 'CORE PARTS' is loaded already"),
    ("version: 1,2", "1: a version is numbers"),
    ("need: [core]", "did you mean 'needs'"),
    ("modules: [beam]", "1: 'mod' needs the module 'beam'. Native code is never loaded"),
])
def test_a_manifest_is_refused_with_the_cause(tmp_path, manifest, cause):
    core = write(tmp_path / "core", {"pack.yaml": "name: Core parts\nversion: 1.10"})
    message = refusal(core, write(tmp_path / "mod", {"pack.yaml": manifest, "beam.so": "\0"}))
    assert "mod/pack.yaml:" in message and cause in message


def test_a_need_must_come_first(tmp_path):
    mod = write(tmp_path / "mod", {"pack.yaml": "needs: core"})
    assert "comes after it" in refusal(mod, write(tmp_path / "core", CLEAN))


def patched(tmp_path, item, *patches):
    packs = [write(tmp_path / "first", {"notes/a.yaml": item})]
    packs += [write(tmp_path / f"patch-{i}", {"notes/a.yaml": f"patch: true\n{patch}"})
              for i, patch in enumerate(patches)]
    return packs


ITEM = "{a: 1, b: {c: 2, d: 3}, words: [x, y], list: [{k: p, v: 1}, {k: q, v: 2}, {k: p, v: 3}]}"


@pytest.mark.parametrize("patches, changes", [
    (["a: 5\nb: {d: [4], e: 6}"], {"a": 5, "b": {"c": 2, "d": [4], "e": 6}}),
    (["b: {remove: c}\nwords: [z]"], {"b": {"d": 3}, "words": ["z"]}),
    (["words: {remove: [x], add: [z], 2: w}\nnew: {add: 7}"], {"words": ["w", "z"], "new": [7]}),
    (["list: {remove: [1, {v: 2.0}], 3: {v: 9}}"], {"list": [{"k": "p", "v": 9}]}),
    (["list: {change: [{where: {k: p}, set: {v: 0}}, {set: {remove: k}}]}"],
     {"list": [{"v": 0}, {"v": 2}, {"v": 0}]}),
    (["words: {add: z}", "words: {3: w}"], {"words": ["x", "y", "w"]}),
])
def test_a_patch_changes_only_what_it_names(tmp_path, patches, changes):
    mods = (f"--mod={pack}" for pack in patched(tmp_path, ITEM, *patches))
    item, = run_json("driftyard-tool", "items", "notes/a", *mods)["items"]
    assert yaml.safe_load(item["yaml"]) == yaml.safe_load(ITEM) | changes


@pytest.mark.parametrize("patch, cause", [
    ("list: {0: {v: 1}}", "no entry 0: the list has 3, and the first is 1"),
    ("list: {v: 1}", "this patches a list"),
    ("list: {remove: {k: z}}", "no entry of the list matches"),
    ("remove: [wrods]", "did you mean 'words'"),
])
def test_a_patch_that_does_not_fit_is_refused(tmp_path, patch, cause):
    assert re.search(f"patch-0/notes/a.yaml:2: .*{cause}", refusal(*patched(tmp_path, ITEM, patch)))


def test_a_patch_cannot_multiply_without_limit(tmp_path):
    ones = f"[{'1, ' * 2000}]"
    packs = patched(tmp_path, f"list: {ones}", f"list: {{change: {{set: {ones}}}}}")
    assert "limit of 200000 values" in refusal(*packs)


@pytest.mark.parametrize("name, text, cause", [
    ("parts/engine-lrage.yaml", "patch: true", "1: no earlier pack.*did you mean 'engine-large'"),
    ("parts/engine-large.yaml", "patch: true\nthrusters: {1: {forse: 1}}", "2: .*mean 'force'"),
    ("parts/engine-large.yaml", "patch: perhaps", "1: .*true or false"),
    ("sounds/beep.yaml", "\nloudnes: -3", "2: .*did you mean 'loudness'"),
    ("effects/puff.yaml", "layer: []", "1: .*did you mean 'layers'"),
    ("interface/mine.yaml", "controls: [{hold: a, keys: [Pad Q]}]", "1: .*Pad Q"),
])
def test_check_names_the_mods_own_file(tmp_path, name, text, cause):
    assert re.search(f"{tmp_path / name}:{cause}", refusal(write(tmp_path, {name: text})))


def test_items_tells_where_each_came_from(tmp_path):
    first = write(tmp_path / "first", CLEAN)
    early = write(tmp_path / "early", {MATERIAL: "patch: true\nprice: 2"})
    second = zipped(tmp_path / "b.zip", {MATERIAL: "density: 3000", "pack.yaml": "name: Dense",
                                         PART: "patch: true\nsolids: {1: {fill: 1}}"})
    assert figures(first, early, second)["mass"] == pytest.approx(2 * 3000)
    arguments = ("items", "--changed", "--mod", first, "--mod", early, "--mod", second)
    report = run_json("driftyard-tool", *arguments)
    assert [pack["name"] for pack in report["packs"]] == ["base", "first", "early", "Dense"]
    assert {item["item"]: (item["pack"], [old["pack"] for old in item["replaces"]],
                           [patch["file"] for patch in item["patches"]])
            for item in report["items"]} == {"materials/foam": ("Dense", ["first", "early"], []),
                                             "parts/cube": ("first", [], [f"{second}/{PART}"]),
                                             "ships/pair": ("first", [], [])}
    table = run("driftyard-tool", *arguments).stdout
    assert re.search("parts/cube +first; patched by Dense", table)


def test_the_manuals_mod_doubles_an_engine(tmp_path):
    manual = (ROOT / "docs/mods.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```yaml\n# heavy-engines/(\S+)\n(.*?)```", manual, re.DOTALL))
    assert len(files) == 3
    assert run("driftyard-tool", "check", write(tmp_path, files)).returncode == 0
    item, = run_json("driftyard-tool", "items", "parts/engine-large", "--mod", tmp_path)["items"]
    stock = yaml.safe_load((ROOT / "assets/base/parts/engine-large.yaml").read_text())
    stock["thrusters"][0]["force"][2] *= 2
    assert yaml.safe_load(item["yaml"]) == stock | {"name": "Heavy engine"}


def test_a_server_loads_its_folder_with_needs_first(tmp_path, serve):
    mods = tmp_path / "mods"
    zipped(mods / "a patch.zip", {"pack.yaml": "needs: core", SHIP: "patch: true\nname: B"})
    core = write(mods / "core", CLEAN | {"scenarios/own.yaml": (
        ROOT / "assets/base/scenarios/void.yaml").read_text(encoding="utf-8")})
    write(mods, {"notes.txt": "mine", "__MACOSX/x.yaml": "\0"})
    last = write(tmp_path / "last", {"pack.yaml": "needs: a-patch"})
    server = serve("--mods-folder", mods, "--mod", last, "--scenario", "own")
    assert re.findall("mod: (.*)", server.log()) == [f"{core}", f"{mods}/a patch.zip", f"{last}"]

    shutil.rmtree(core)
    result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, "--data", tmp_path)
    assert result.returncode == 1 and "needs the pack 'core'" in result.stderr
