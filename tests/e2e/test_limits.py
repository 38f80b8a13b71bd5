"""The limits on files that people write, through the programs that read them."""
import json
import math
import re
import zipfile
from pathlib import Path

import pytest

from gltf_models import CUBE, Model, png, skin
from limits import PAGE, Limit, assert_holds, costly, each_of, run_capped
from programs import ROOT
from simulation import write

BASE = ROOT / "assets/base"
BOX = {"box": [1, 1, 1], "material": "steel"}
JET = {"at": [0, 0, 0], "force": [0, 0, -100]}
MIB = 1 << 20


def pack(files, name="pack"):
    for path, content in files.items():
        text = content if isinstance(content, str) else json.dumps(content)
        write(Path(name, path + ".yaml"), text)
    return name


def in_base(folder="*"):
    return [path for path in BASE.glob(f"{folder}/*") if path.is_file()]


def note(text):
    """A file in a folder that only a module would read, which may hold anything."""
    return ["driftyard-tool", "items", "notes/a", "--mod", pack({"notes/a": text})]


def loaded(*packs):
    return ["driftyard-tool", "ship", "courier", *(f"--mod={each}" for each in packs)]


def checked(files):
    return ["driftyard-tool", "check", pack(files)]


def ship(parts=({"part": "cube"},), id="mine", part=None, **keys):
    files = {"parts/cube": {"cockpit": True, "solids": [BOX], **(part or {})},
             f"ships/{id}": {"parts": parts, **keys}}
    return ["driftyard-tool", "ship", id, "--mod", pack(files)]


def part(**keys):
    return ship(part=keys)


def shape(**keys):
    return part(solids=[{"material": "steel", **keys}])


def ship_file(size):
    text = (BASE / "ships/interceptor.yaml").read_text(encoding="utf-8")
    Path("mine.yaml").write_bytes(text.encode().ljust(size, b"\n"))
    return ["driftyard-tool", "ship", "mine.yaml"]


def cubes(count):
    return [{"part": "cube", "at": [n % 8, n // 8 % 8, n // 64]} for n in range(count)]


def globe(count):
    """Points that are all corners of their hull."""
    heights = [1 - (2 * n + 1) / count for n in range(count)]
    return [[round(value, 6) for value in (math.sqrt(1 - z * z) * math.cos(2.39996 * n),
                                           math.sqrt(1 - z * z) * math.sin(2.39996 * n), z)]
            for n, z in enumerate(heights)]


def rows_of_boxes(count):
    return [{"box": [1, 1, 1], "at": [0, first // 256, 0],
             "repeat": {"count": min(256, count - first), "step": [1, 0, 0]}}
            for first in range(0, count, 256)]


def many_points(count):
    """A box has eight, and a pyramid five."""
    pyramid = {"points": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0], [0, 0, 1]]}
    pyramids = next(n for n in range(8) if (count - 5 * n) % 8 == 0)
    return part(model=rows_of_boxes((count - 5 * pyramids) // 8 - 1) + [pyramid] * pyramids)


def long_design(size):
    """Numbers travel as they were typed."""
    box = f"{{box: [{', '.join(['1.' + '0' * 58] * 3)}]}}, "
    cubes = [{"part": f"n{n}", "at": [n, 0, 0]} for n in range(1, 11)]
    pack({f"parts/{each['part']}": f"solids: [{BOX}]\nmodel: [{box * (size // 10 // len(box))}]"
          for each in cubes})
    return ship([{"part": "cube"}, *cubes])


def wide_design(radius):
    """All its mass is in one corner, and a hull in the opposite one."""
    reach = radius / math.sqrt(3)
    return part(solids=[{**BOX, "box": [100, 100, 100], "at": [-3000] * 3}],
                collision=[{"box": [100] * 3, "at": [at] * 3} for at in (-3000, reach - 3050)])


def many_entries(count):
    with zipfile.ZipFile("pack.zip", "w") as archive:
        archive.writestr("notes/a.yaml", "a: 1")
        for n in range(count - len([*BASE.rglob("*")])):
            archive.writestr(f"notes/{n}.txt", "")
    return loaded("pack.zip")


def many_files(count):
    own = len([path for path in BASE.rglob("*") if path.is_file()])
    return loaded(pack({f"notes/{n}": "a: 1" for n in range(count - own)}))


def many_bytes(size):
    """Of shaders, since that much YAML is over the limit of work."""
    size -= sum(path.stat().st_size for path in in_base())
    for at in range(0, size, MIB):
        write(Path(f"pack/shaders/{at}.glsl"), " " * min(MIB, size - at))
    return loaded("pack")


def models(size, each):
    Path("pack/models").mkdir(parents=True)
    for at in range(0, size, each):
        Path(f"pack/models/{at}.mesh").write_bytes(bytes(min(each, size - at)))
    return loaded("pack")


def all_models(size):
    return models(size - sum(path.stat().st_size for path in in_base("models/*")), 32 * MIB)


def needs(count):
    names = [pack({"notes/a": "a: 1"}, f"need-{n}") for n in range(count)]
    return loaded(*names, pack({"pack": {"needs": names}}))


def wrapped(depth):
    with zipfile.ZipFile("pack.zip", "w") as archive:
        archive.write(BASE / "ships/courier.yaml", "a/" * depth + "ships/mine.yaml")
    return ["driftyard-tool", "ship", "mine", "--mod", "pack.zip"]


FILES = [
    Limit("A YAML file", "1 MiB", ship_file),
    Limit("A YAML file", "32 levels", lambda n: note("{a: " * n + "1" + "}" * n)),
    Limit("A YAML file", "200,000 keys and values", lambda n: note(f"a: [{'1,' * (n - 3)}]")),
    Limit("A YAML file", "1,000 anchors",
          lambda n: note("".join(f"a{i}: &a{i} 1\n" for i in range(n)))),
    Limit("A YAML file", "10,000 aliases", lambda n: note(f"a: [&a 1, {'*a, ' * n}]")),
    Limit("Texts", "63 bytes", lambda n: ship(id="a" * n)),
    Limit("Texts", "95 bytes", lambda n: ship(name="a" * n)),
    Limit("Texts", "319 bytes", lambda n: ship(description="a" * n)),
    Limit("A shape", "2,048 points", lambda n: shape(points=globe(n))),
    Limit("A shape", "32 sections",
          lambda n: shape(loft=[{"z": z / 4, "radius": 1 + math.sin(z / 11)} for z in range(n)])),
    Limit("A shape", "48 sides", lambda n: shape(sphere=1, sides=n)),
    Limit("A shape", "256 copies", lambda n: shape(box=[1, 1, 1], at=[5, 0, 0], around=n)),
    Limit("A shape", "5,000 m", lambda n: shape(box=[n, 100, 100])),
    Limit("A part", "1,024 entries", lambda n: part(model=[BOX] * n)),
    Limit("A design", "500 parts", lambda n: ship(cubes(n))),
    Limit("A design", "4,096 collision hulls", lambda n: part(collision=rows_of_boxes(n))),
    Limit("A design", "256 thrusters", lambda n: part(thrusters=[JET] * n)),
    Limit("A design", "32 guns", lambda n: part(guns=[{"damage": 1}] * n)),
    Limit("A design", "250,000 points", many_points),
    Limit("A design", "512 KiB", long_design, slack=5000),
    Limit("A design", "10 km", wide_design, slack=1),
    Limit("A workshop part", "16 m", lambda n: ship(
        [{"part": "cube"}, {"part": "slab", "at": [0, 0, 1]}],
        custom_parts={"slab": {"kind": "hull", "size": [n, 1, 1]}})),
    Limit("A manifest", "32 needs", needs),
]
PACKS = [
    Limit("All packs together", "64 packs",
          lambda n: loaded(*(pack({"notes/a": "a: 1"}, f"p{i}") for i in range(n)))),
    Limit("All packs together", "4,096 files", many_files),
    Limit("All packs together", "8 MiB", many_bytes),
    Limit("A file under `models/`", "32 MiB", lambda n: models(n, n), says="32768 KiB|32 MiB"),
    Limit("A zip", "3 folders", wrapped, says="a/a/a/a/ships/mine.yaml is not read"),
]
COSTLY_PACKS = [Limit("All packs together", "256 MiB", all_models),
                Limit("All packs together", "20,000 entries", many_entries, slack=50)]


def played(files, *arguments, scenario="void"):
    return ["driftyard-server", "simulate", "--scenario", scenario, "--seconds", 2,
            "--mod", pack(files), *arguments]


def mission(**keys):
    scenario = {"extends": "mission", "ship": "interceptor",
                "objectives": {"last": {"text": "Last", "survive": 99}}, **keys}
    return played({"scenarios/mine": scenario}, scenario="mine")


def named(count, entry):
    return {f"n{n}": entry for n in range(count)}


def points(count):
    return [[0, 0, -500 * (1 + n)] for n in range(count)]


def rocks(count):
    return [{"extends": "rock", "states": {"form": {
        "design": "asteroid-1", "position": [100 * (n % 64), 100 * (n // 64), -500]}}}
        for n in range(count)]


def wave(**keys):
    return mission(waves={"one": {"entity": "drone", "at": [0, 0, -900], **keys}})


def lineage(count):
    files = {f"entities/n{n}": {"extends": f"n{n + 1}"} for n in range(count - 1)}
    files[f"entities/n{count - 1}"] = {"states": {"label": {"text": "Eldest"}}}
    files["scenarios/mine"] = {"extends": "rules", "ship": "courier",
                               "entities": [{"extends": "n0"}]}
    return played(files, scenario="mine")


def history(files):
    return ["driftyard-server", "history", "--days", 2, "--systems", 8, "--mod", pack(files)]


def filled(folder, count, entry):
    return history({f"{folder}/{id}": entry for id in named(count - len(in_base(folder)), None)})


def goods(count):
    return [{"good": path.stem} for path in sorted(in_base("goods"))[:count]]


def government(**keys):
    return history({"governments/clans": {"patch": True, **keys}})


def tongue(**keys):
    return history({"names/northern": {"patch": True, **keys}})


SCENARIOS = [
    Limit("A scenario", "4,096 entities", lambda n: mission(entities=rocks(n))),
    Limit("A scenario", "8 teams", lambda n: played({"scenarios/teams": {"patch": True, "states": {
        "teams": {"sides": [{"name": f"Side {i}"} for i in range(n)]}}}}, scenario="teams")),
    Limit("A scenario", "65,536 more", lambda n: mission(room=n)),
    Limit("A template", "16 ancestors", lineage),
    Limit("A template", "64 waypoints", lambda n: mission(entities=[
        {"extends": "hauler", "states": {"route": {"waypoints": points(n)}}}])),
    Limit("A mission", "64 objectives",
          lambda n: mission(objectives=named(n, {"text": "Last", "survive": 99}))),
    Limit("A mission", "256 waves",
          lambda n: mission(waves=named(n, {"entity": "drone", "distance": 3000}))),
    Limit("A mission", "256 triggers", lambda n: mission(triggers=named(n, {"radio": "Hello"}))),
    Limit("A mission", "8 names", lambda n: mission(
        triggers={**named(n, {"delay": 1}), "all": {"after": [*named(n, None)]}})),
    Limit("A mission", "639 bytes", lambda n: mission(states={"mission": {"briefing": "a" * n}})),
    Limit("An objective", "16 waypoints",
          lambda n: mission(objectives={"fly": {"text": "Fly", "waypoints": points(n)}})),
    Limit("A wave", "32 ships", lambda n: wave(count=n)),
    Limit("A wave", "16 templates", lambda n: wave(entity=["drone"] * n)),
    Limit("A wave", "16 points", lambda n: wave(entity="hauler", route=points(n))),
    Limit("An economy", "32 goods",
          lambda n: filled("goods", n, {"name": "Junk", "price": 9, "salvaged": True})),
    Limit("An economy", "64 industries",
          lambda n: filled("industries", n, {"name": "Town", "uses": goods(1)})),
    Limit("An economy", "16 stock ships", lambda n: history({"scenarios/universe": {
        "patch": True, "states": {"tariff": {"stock": ["courier"] * n}}}})),
    Limit("An industry", "4 inputs", lambda n: history(
        {"industries/mine": {"name": "Mine", "makes": "weapons", "inputs": goods(n)}})),
    Limit("An industry", "12 uses",
          lambda n: history({"industries/mine": {"name": "Mine", "uses": goods(n)}})),
    Limit("A government", "8 titles", lambda n: government(titles=["Horde"] * n)),
    Limit("A government", "4 colours", lambda n: government(colors=[[1, 0, 0]] * n)),
    Limit("A tongue", "64 syllables", lambda n: tongue(starts=["Ab"] * n)),
    Limit("A tongue", "7 bytes", lambda n: tongue(starts=["A" * n])),
]


def sound(**keys):
    return checked({"sounds/mine": {"layers": [{}], **keys}})


def all_sounds(seconds):
    silenced = {f"sounds/{path.stem}": {"seconds": 1, "layers": [{}]} for path in in_base("sounds")
                if path.stem != "music"}
    seconds -= len(silenced)
    return checked({**silenced, **{f"sounds/n{at}": {"seconds": min(20, seconds - at),
                                                     "layers": [{}]}
                                   for at in range(0, seconds, 20)}})


def score(**keys):
    return checked({"sounds/music": {"patch": True, "score": keys}})


def interface(**keys):
    """With no other interface file to count."""
    emptied = {f"interface/{path.stem}": {"controls": []} for path in in_base("interface")}
    return checked({**emptied, "interface/mine": keys})


def table(columns=1):
    return {"rows": "pilot", "columns": [{"label": "A", "text": "{row.pilot.name}"}] * columns}


# `check` starts every scenario, which takes a second.
PRESENTATION = [
    Limit("A sound", "12 layers", lambda n: sound(layers=[{}] * n)),
    Limit("A sound", "20 s", lambda n: sound(seconds=n)),
    Limit("A sound", "8 takes", lambda n: sound(takes=n)),
    Limit("A sound", "8 notes", lambda n: sound(layers=[{"notes": [0] * n, "every": 0.1}])),
    Limit("A sound", "120 s", lambda n: sound(seconds=n / 12, layers=[{}] * 12)),
    Limit("All sounds", "600 s", all_sounds),
    Limit("A score", "16 chords", lambda n: score(chords=[[0, 3, 7]] * n)),
    Limit("A score", "6 notes", lambda n: score(chords=[[*range(n)]])),
    Limit("A score", "6 parts", lambda n: score(parts=[{"sound": "music-bell"}] * n)),
    Limit("An effect", "12 layers", lambda n: checked({"effects/mine": {"layers": [{}] * n}})),
    Limit("An effect", "200 sprites",
          lambda n: checked({"effects/mine": {"layers": [{"count": n}]}})),
    Limit("Interface files", "256 controls",
          lambda n: interface(controls=[{"request": id, "keys": ["B"]} for id in named(n, None)])),
    Limit("Interface files", "12 keys", lambda n: interface(
        controls=[{"request": "toot", "keys": [f"F{1 + i}" for i in range(n)]}])),
    Limit("Interface files", "64 readouts",
          lambda n: interface(readouts=[{"place": "top", "text": "A"}] * n)),
    Limit("Interface files", "16 signs", lambda n: interface(signs=[{"over": "pilot"}] * n)),
    Limit("Interface files", "4 tables", lambda n: interface(tables=[table()] * n)),
    Limit("Interface files", "4 columns", lambda n: interface(tables=[table(n)])),
]


def imported(build, suffix=".glb"):
    """`build` adds to a model that has one solid."""
    def attempt(amount):
        model = Model()
        model.node("solid", skin(CUBE), model.material("steel"))
        build(model, amount)
        return ["driftyard-tool", "import", model.save(Path("mine" + suffix)), "--out", "pack"]
    return attempt


def copies(name, counted=0):
    def build(model, count):
        for n in range(counted, count):
            model.node(f"{name}.{n}", mesh=0, translation=[n % 16, n // 16, 0])
    return build


def triangles(model, count):
    """A globe that is shaded flat, so that they share no vertex."""
    model.node("skin", skin(globe((count - 12) // 2 + 2)))
    if count % 2:
        model.node("one more", skin(CUBE)[:1])


def objects(model, count):
    for _ in range(count - 1):
        model.node("empty")


def nest(model, depth):
    parent = None
    for _ in range(depth):
        parent = model.node("empty", parent=parent)


def materials(model, count):
    for n in range(count):
        model.node("skin", skin(CUBE), model.material(f"paint {n}"))


def textures(model, count, size=8):
    for n in range(count):
        model.node("skin", skin(CUBE), model.material(f"paint {n}", png((n, 0, 0), size)))


def images(model, count):
    for n in range(count):
        model.add("images", {"bufferView": model.view(png((n, 0, 0)))})


def heavy_images(model, size):
    """Each is a small picture with zeros after it."""
    for at in range(0, size, 64 * MIB):
        Path(f"{at}.png").write_bytes(png((9, 0, 0)).ljust(min(64 * MIB, size - at), b"\0"))
        model.add("images", {"uri": f"{at}.png"})


def padded(size, suffix=".glb", filler=b"\0"):
    *call, file, _, _ = imported(lambda model, _: None, suffix)(0)
    file.write_bytes(file.read_bytes().ljust(size, filler))
    return [*call, file, "--out", "pack"]


def values(model, count):
    """The importer counts commas and opening brackets."""
    model.json["extras"] = [0]
    text = model.save(Path("mine.gltf")).read_text()
    model.json["extras"] += [0] * (count - len(re.findall(r"[,[{]", text)))


MODELS = [
    Limit("A scene", "256 solids", imported(copies("solid", 1))),
    Limit("A scene", "256 collision hulls", imported(copies("collision"))),
    Limit("A scene", "256 materials", imported(materials)),
    Limit("A scene", "200 deep", imported(nest)),
    Limit("A scene", "5,000 m", imported(
        lambda model, n: model.node("skin", skin(CUBE), translation=[n - 1, 0, 0]))),
    Limit("Textures", "128 files", imported(images)),
    Limit("Textures", "16 of base colour", imported(textures)),
]
COSTLY_MODELS = [
    Limit("A model's file", "128 MiB", padded, says="131072 KiB|128 MiB"),
    Limit("A model's file", "32 MiB", lambda n: padded(n, ".gltf", b" ")),
    Limit("A model's file", "1,000,000 values", imported(values, ".gltf")),
    Limit("A scene", "200,000 triangles", imported(triangles)),
    Limit("A scene", "10,000 objects", imported(objects)),
    Limit("Textures", "256 MiB", imported(heavy_images), slack=1000),
    Limit("Textures", "8,192 pixels", imported(lambda model, n: textures(model, 1, n))),
]


@each_of(FILES + SCENARIOS, PRESENTATION)
def test_a_file_is_read_at_its_limit_and_refused_past_it_with_the_line(tmp_path, limit):
    assert re.search(r"\.yaml:\d+: ", assert_holds(limit, tmp_path))


@each_of(PACKS, COSTLY_PACKS)
def test_packs_load_at_their_limit_and_are_refused_past_it(tmp_path, limit):
    assert_holds(limit, tmp_path)


@pytest.mark.parametrize("words, files", [
    ("5,000 boxes", lambda count: {f"parts/n{n}": {"solids": [
        {**BOX, "box": [1 + n, 1 + i, 1]} for i in range(100)]} for n in range(count // 100)}),
    pytest.param("25 ships", lambda count: {
        "parts/cube": {"cockpit": True, "solids": [BOX]},
        **{f"ships/n{n}": {"parts": cubes(500)} for n in range(count)}}, marks=costly)])
def test_the_cap_on_work_allows_about_what_the_page_says(tmp_path, words, files):
    """The base pack counts too, so the cap must rise as that grows."""
    assert words in PAGE
    count = int(words.split()[0].replace(",", ""))
    assert run_capped(loaded(pack(files(count), tmp_path / "within"))).returncode == 0
    past = run_capped(loaded(pack(files(2 * count), tmp_path / "past")))
    assert "too much content" in past.stderr


@each_of(MODELS, COSTLY_MODELS)
def test_a_model_is_imported_at_its_limit_and_refused_past_it(tmp_path, limit):
    assert "mine.gl" in assert_holds(limit, tmp_path)
