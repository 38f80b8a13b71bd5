"""Content files as people write them read alike, and bad ones are refused with place and cause."""
import re
import shutil
import zipfile

import pytest

from programs import ROOT, run, run_json

MATERIAL, PART, SHIP = "materials/foam.yaml", "parts/cube.yaml", "ships/pair.yaml"
CLEAN = {
    MATERIAL: "density: 1000\n",
    PART: """name: Cube
cockpit: true
solids:
  - {box: [1, 1, 1], material: foam, fill: 0.5}
thrusters:
  - {at: [0, 0, 0], force: [0, 0, -1000]}
""",
    SHIP: """name: Möwe
parts:
  - {part: cube, at: [0, 0, 0]}
  - {part: cube, at: [1, 0, 0]}
""",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def edited(name, old, new):
    assert old in CLEAN[name]
    return {name: CLEAN[name].replace(old, new)}


def each(change):
    return {name: change(text) for name, text in CLEAN.items()}


def figures(*packs):
    return run_json("driftyard-tool", "ship", "pair", *(f"--mod={pack}" for pack in packs))


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    result = figures(write(tmp_path_factory.mktemp("clean"), CLEAN))
    assert (result["name"], result["mass"]) == ("Möwe", pytest.approx(1000))
    return result


SAME = {
    "crlf": each(lambda text: text.replace("\n", "\r\n")),
    "mark": each(lambda text: text.encode("utf-8-sig")),
    "utf-16": each(lambda text: text.replace("\n", "\r\n").encode("utf-16")),
    "utf-16-be": each(lambda text: ("\ufeff" + text).encode("utf-16-be")),
    "comments": each(lambda text: "# é\n\n" + text.replace("\n", "  # why\n\n")),
    "dashes": each(lambda text: f"---\n{text}...\n"),
    "dashes at the end": each(lambda text: f"{text}---\n"),
    "no last newline": each(str.rstrip),
    "tabs": each(lambda text: text.replace(": ", ":\t")),
    **{word: edited(PART, "true", word) for word in ("True", "yes", "ON", "'true'")},
    **{word: edited(MATERIAL, "1000", word) for word in ("1e3", "1_000", "+1000.", '"1000"')},
    "empty keys": edited(PART, "cockpit:", "guns:\nmodel: ~\ndescription: >\n  A\n  b\ncockpit:"),
    "anchors": {SHIP: "name: Möwe\nparts:\n- &a {part: cube, at: [&o 0, *o, *o]}\n"
                      "- {<<: *a, at: [1, 0, 0]}\n"},
    "litter": dict.fromkeys(["ships/.pair.yaml.swp", "ships/._pair.yaml", "ships/pair.yaml~",
                             "ships/#pair.yaml#", "ships/pair.yaml.bak", ".git/a.yaml", "README.md",
                             "__MACOSX/ships/pair.yaml", "parts/Thumbs.db"], b"\0[junk"),
}


@pytest.mark.parametrize("change", SAME)
def test_reads_like_the_clean_pack(tmp_path, clean, change):
    assert figures(write(tmp_path / "Zoë's mods, v2", CLEAN | SAME[change])) == clean


@pytest.mark.parametrize("inside", [".", "pack"], ids=["bare", "wrapped"])
def test_a_zip_reads_like_a_folder(tmp_path, clean, inside):
    write(tmp_path / "pack", CLEAN)
    root = tmp_path if inside == "pack" else tmp_path / "pack"
    assert figures(shutil.make_archive(str(tmp_path / "mod"), "zip", root, inside)) == clean


def test_yml_files_and_links_are_read(tmp_path, clean):
    real = write(tmp_path / "real", CLEAN)
    pack = write(tmp_path / "pack", {"ships/pair.YML": CLEAN[SHIP]})
    (pack / "parts").symlink_to(real / "parts")
    (pack / "materials").mkdir()
    (pack / MATERIAL).symlink_to(real / MATERIAL)
    assert figures(pack) == clean


def test_later_packs_replace_earlier_ones(tmp_path):
    first = write(tmp_path / "first", CLEAN)
    second = write(tmp_path / "second", {MATERIAL: "density: 3000"})
    assert figures(first, second)["mass"] == pytest.approx(3000)
    assert figures(second, first)["mass"] == pytest.approx(1000)


@pytest.mark.parametrize("name, warning", [("ship/x.yaml", "did you mean 'ships'"),
                                           ("ships/old/x.yaml", "x.yaml is not read"),
                                           ("ships/x.yml.TXT", "x.yml.TXT is not read")])
def test_misplaced_files_get_a_warning(tmp_path, name, warning):
    result = run("driftyard-tool", "check", write(tmp_path, CLEAN | {name: CLEAN[SHIP]}))
    assert result.returncode == 0
    assert warning in result.stderr


def second_part(placement):
    return edited(SHIP, "at: [1, 0, 0]", placement)


@pytest.mark.parametrize("placement", [
    "at: [1.01, 0, 0]", "at: [0.99, 0, 0]", "at: [1, 0.98, 0.98]",
    "at: [1, 0.3, 0], rotate: [33, 0, 0], mirror: true", "at: [1.005, 0, 0], rotate: [0, 0.5, 0]"])
def test_parts_join_within_a_centimetre(tmp_path, placement):
    assert figures(write(tmp_path, CLEAN | second_part(placement)))["mass"] == pytest.approx(1000)


def block_of_cubes(count):
    cubes = (f"- {{part: cube, at: [{i % 8}, {i // 8 % 8}, {i // 64}]}}\n" for i in range(count))
    return {SHIP: "parts:\n" + "".join(cubes)}


def test_the_largest_ship_loads(tmp_path):
    plain = {PART: CLEAN[PART].split("thrusters")[0]}
    pack = write(tmp_path, CLEAN | plain | block_of_cubes(500))
    assert figures(pack)["mass"] == pytest.approx(500 * 500)


def solid(shape):
    return edited(PART, "box: [1, 1, 1]", shape)


ALIAS_BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n"
                                          for i in range(12))
DEEP_ALIASES = "a0: &a0 [1]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(50))
MANY_SHAPES = "solids:\n" + "- {sphere: 1, sides: 48, material: foam, around: 256}\n" * 100

# The changed files, then the file, line and cause that the message must give.
REFUSED = {
    "empty": ({SHIP: ""}, SHIP, 1, "empty"),
    "only comments": ({PART: "# to do\n---\n"}, PART, 1, "empty"),
    "not a map": ({SHIP: "- 1\n"}, SHIP, 1, "must be a map"),
    "misspelt key": (edited(PART, "solids", "soilds"), PART, 3, "'soilds'; did you mean 'solids'"),
    "misspelt inner key": (edited(PART, "force", "forse"), PART, 6, "did you mean 'force'"),
    "repeated key": ({SHIP: CLEAN[SHIP] + "name: B\n"}, SHIP, 5, "'name' is repeated.*line 1"),
    "missing key": ({MATERIAL: "name: Foam"}, MATERIAL, 1, "'density' is missing"),
    "no space": ({MATERIAL: "density:1000"}, MATERIAL, 1, "space after the colon"),
    "unknown part": (edited(SHIP, "cube, at: [1", "cueb, at: [1"), SHIP, 4, "did you mean 'cube'"),
    "unknown material": (edited(PART, "foam", "faom"), PART, 4, "did you mean 'foam'"),
    "inline part": (edited(SHIP, "cube, at: [1", "{solids: []}, at: [1"), SHIP, 4, "id of a part"),
    **{word: (second_part(f"at: [{word}, 0, 0]"), SHIP, 4, "'at' must be a finite number")
       for word in (".nan", "NaN", "-.inf", "1e999", "1 m")},
    "decimal comma": ({MATERIAL: "density: 1000,5"}, MATERIAL, 1, "decimals with a point"),
    "decimal comma in a list": (second_part("at: [1,0, 0, 0]"), SHIP, 4, "decimals with a point"),
    "decimal comma in a map": (edited(PART, "0.5", "0,5"), PART, 4, "decimals with a point"),
    "not a truth": (edited(PART, "true", "maybe"), PART, 2, "true or false"),
    "latin-1": ({SHIP: ("\n" + CLEAN[SHIP]).encode("latin-1")}, SHIP, 2, "UTF-8"),
    "nul": (edited(PART, "true", "true\0"), PART, 2, "NUL"),
    "escaped nul": (edited(SHIP, "Möwe", '"a\\0b"'), SHIP, 1, "NUL"),
    "terminal escape": (edited(SHIP, "Möwe", '"\\e[2J"'), SHIP, 1, r"printable text, not '\?\[2J"),
    "tab indent": (edited(SHIP, "  - ", "\t- "), SHIP, 3, "tab"),
    "no-break space": (edited(PART, "name: ", "name:\u00a0"), PART, 2, "no-break space"),
    "no-break indent": (edited(PART, "cockpit", "\u00a0cockpit"), PART, 2, "no-break space"),
    "curly quotes": (edited(PART, "foam", "‘foam’"), PART, 4, "curly quotes"),
    "curly quotes round a colon": (edited(PART, "Cube", "“A: b”"), PART, 1, "curly quotes"),
    "colon in text": (edited(PART, "Cube", "A: b"), PART, 1, "put it in quotes"),
    "dash for a hyphen": (edited(SHIP, "  - ", "  \u2013 "), SHIP, 3, "needs a plain -"),
    "minus sign": (edited(PART, "-1000", "\u22121000"), PART, 6, "needs a plain -"),
    "invisible key": (edited(PART, "cockpit", "\u200bcockpit"), PART, 2, "invisible"),
    "no space after a dash": (edited(PART, "- {at", "-{at"), PART, 6, "starts with '- '"),
    "no dash": (edited(PART, "- {box", "{box"), PART, 3, "start each item with '- '"),
    "unit": ({MATERIAL: "density: 1000 kg/m3"}, MATERIAL, 1, "no unit"),
    "id with its ending": (edited(PART, "foam", "foam.yaml"), PART, 4, "did you mean 'foam'"),
    "accents from macOS": (edited(PART, "foam", "gr\u00fcnspan")
                           | {"materials/gru\u0308nspan.yaml": "density: 1"}, PART, 4, "accents"),
    "fence": ({SHIP: f"```yaml\n{CLEAN[SHIP]}```"}, SHIP, 1, "Markdown"),
    "unclosed": (second_part("at: [1, 0, 0"), SHIP, 4, "expected"),
    "second document": ({MATERIAL: "density: 1\n---\ndensity: 2"}, MATERIAL, 2, "second document"),
    "two files, one id": ({"ships/pair.yml": CLEAN[SHIP]}, "ships/pair.yml", 1, "same id"),
    "taken id": ({"ships/station.yaml": CLEAN[SHIP]}, "ships/station.yaml", 1, "structure"),
    "zero density": ({MATERIAL: "density: 0"}, MATERIAL, 1, "zero mass"),
    "negative density": ({MATERIAL: "density: -5"}, MATERIAL, 1, "must be from"),
    "zero fill": (edited(PART, "0.5", "0"), PART, 4, "zero mass"),
    "no solids": ({PART: "cockpit: true"}, PART, 1, "zero mass"),
    "no parts": ({SHIP: "parts: []"}, SHIP, 1, "zero mass"),
    "flat box": (solid("box: [1, 0, 1]"), PART, 4, "flat"),
    "flat points": (solid("points: [[0,0,0], [1,0,1], [0,1,1], [1,1,2]]"), PART, 4, "flat"),
    "three points": (solid("points: [[0,0,0], [1,0,0], [0,1,0]]"), PART, 4, "flat"),
    "two shapes": (solid("box: [1, 1, 1], sphere: 1"), PART, 4, "not both"),
    "all bevel": (solid("box: [1, 1, 1], bevel: 0.6"), PART, 4, "leaves nothing"),
    "overlap": (second_part("at: [0.98, 0, 0]"), SHIP, 4, r"'cube' and 'cube' \(line 3\) overlap"),
    "same place": (second_part("at: [0, 0, 0]"), SHIP, 4, "overlap"),
    "gap": (second_part("at: [1.02, 0, 0]"), SHIP, 4, "'cube' is not joined to the cockpit"),
    "edge to edge": (second_part("at: [1, 1, 0]"), SHIP, 4, "not joined"),
    "edge to face": (second_part("at: [1.2071, 0, 0], rotate: [0, 45, 0]"), SHIP, 4, "not joined"),
    "no cockpit": (edited(PART, "true", "false"), SHIP, 2, "no cockpit"),
    "zero thrust": (edited(PART, "-1000", "0"), PART, 6, "may not be zero"),
    "vast thrust": (edited(PART, "-1000", "-1e11"), SHIP, 2, "too strong"),
    "vast lever": (edited(PART, "0, 0, 0], force: [0, 0, -1000", "4000, 0, 0], force: [0, 0, -1e6"),
                   SHIP, 2, "too strong"),
    "far away": (second_part("at: [1e30, 0, 0]"), SHIP, 4, "must be from -5000 to 5000"),
    "feather": ({MATERIAL: "density: 0.001"}, SHIP, 2, "the mass is 0.001 kg"),
    "needle": (edited(PART, "solids:\n  - {box: [1, 1, 1]", "collision: [{box: [1, 1, 1]}]\n"
                      "solids:\n  - {box: [900, 0.01, 0.01]"), SHIP, 2, "along one line"),
    "brackets": ({SHIP: "parts: " + "[" * 40000}, SHIP, 1, "nested deeper"),
    "deep aliases": ({SHIP: DEEP_ALIASES}, SHIP, 32, "nested deeper"),
    "alias bomb": ({SHIP: ALIAS_BOMB}, SHIP, 6, "limit of 200000 values"),
    "alias loop": ({SHIP: "parts: &a [*a]"}, SHIP, 1, "no finished anchor"),
    "directives": ({SHIP: "".join(f"%TAG !{i}! a\n" for i in range(60000))}, SHIP, 1, "limit"),
    "large file": ({SHIP: "#" * (1 << 21)}, SHIP, 1, "larger than the limit"),
    "many parts": (block_of_cubes(501), SHIP, 1, "limit of 500"),
    "many thrusters": (block_of_cubes(257), SHIP, 258, "limit of 256 thrusters"),
    "many points": (solid(f"points: [{'[0, 0, 0], ' * 2049}]"), PART, 4, "limit of 2048"),
    "many shapes": ({PART: MANY_SHAPES}, PART, r"\d+", "too much content"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refuses_with_file_line_and_cause(tmp_path, case):
    files, file, line, cause = REFUSED[case]
    result = run("driftyard-tool", "check", write(tmp_path, CLEAN | files))
    assert (result.returncode, result.stdout) == (1, "")
    assert re.fullmatch(f"error: {re.escape(str(tmp_path / file))}:{line}: .*{cause}.*\n",
                        result.stderr)


def test_a_zip_that_swells_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "mod.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for index in range(20):
            archive.writestr(f"notes/{index}.yaml", "a: 1\n" + " " * 1000000)
    result = run("driftyard-tool", "check", tmp_path / "mod.zip")
    assert result.returncode == 1
    assert "limit of 4096 files or 8 MiB" in result.stderr


def test_the_manuals_first_ship_goes_forward(tmp_path):
    manual = (ROOT / "docs/content.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```yaml\n# my-pack/(\S+)\n(.*?)```", manual, re.DOTALL))
    dart = run_json("driftyard-tool", "ship", "dart", "--mod", write(tmp_path, files))
    assert dart["force"]["-z"] == pytest.approx(60000)
