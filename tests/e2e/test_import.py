"""driftyard-tool import, on models that the tests write."""
import json

import numpy as np
import pytest
import yaml
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from gltf_models import CUBE, Model, assert_weighs, cubes_weigh, matrix_of, png, skin
from programs import run, run_json
from simulation import write

STEEL = 7850
BOX = skin(CUBE)
OF_STEEL = {"material": "steel"}


def moved(*at):
    return matrix_of({"translation": at})


@pytest.fixture
def pack(tmp_path):
    return tmp_path / "new" / "my pack"


@pytest.fixture
def bring_in(tmp_path, pack):
    """Imports a model as the part `thing`, and returns the report, the warnings and its file."""
    def bring_in(model, *arguments):
        result = run("driftyard-tool", "import", model.save(tmp_path / "thing.glb"), "--out", pack,
                     "--json", *arguments)
        assert result.returncode == 0, result.stderr
        part = yaml.safe_load((pack / "parts" / "thing.yaml").read_text())
        return json.loads(result.stdout), result.stderr, part
    return bring_in


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("seed", range(3))
def test_nested_turned_stretched_and_mirrored_copies(bring_in, pack, seed):
    random = np.random.default_rng(seed)
    model = Model()
    write(pack / "materials" / "foam.yaml", {"density": 40})
    mesh = model.mesh((BOX, model.material("Steel.001")))
    parent, matrix, cubes = None, np.eye(4), []
    for name, extras in [("Solid_tip", {}), ("solid.001", {"Material": "Foam"}),
                         ("SOLID", {"fill": "0.25"}), ("solid.001", {})]:
        place = {"translation": random.uniform(-2, 2, 3).tolist(),
                 "rotation": Rotation.random(random_state=random).as_quat().tolist(),
                 "scale": (random.uniform(.5, 1.8, 3) * random.choice([-1, 1], 3)).tolist()}
        parent = model.node(name, parent=parent, mesh=mesh, extras=extras, **place)
        matrix = matrix @ matrix_of(place)
        cubes.append((matrix, 40 if "Material" in extras else STEEL * float(extras.get("fill", 1))))
    model.node("Thruster.001", parent=parent, extras={"newtons": 1000})
    report, warnings, part = bring_in(model)
    assert_weighs(report, *cubes_weigh(cubes))
    assert not warnings
    push = -matrix[:3, 2] / np.linalg.norm(matrix[:3, 2])
    assert np.allclose(part["thrusters"][0]["force"], 1000 * push, atol=0.01)
    assert np.allclose(part["thrusters"][0]["at"], matrix[:3, 3], atol=1e-4)


def test_a_model_with_no_solid_is_the_hull_of_its_meshes(bring_in, tmp_path):
    model = Model()
    model.node("left", BOX, translation=[-1, 2, 0])
    model.node("right", BOX, translation=[2, 2, 0])
    write(tmp_path / "mod" / "materials" / "cork.yaml", {"density": 240})
    report, warnings, _ = bring_in(model, "--material", "cork", "--mod", tmp_path / "mod")
    hull = matrix_of({"translation": [.5, 2, 0], "scale": [4, 1, 1]})
    assert_weighs(report, *cubes_weigh([(hull, 240)]))
    assert not warnings


def test_a_mesh_with_two_materials(bring_in):
    model = Model()
    steel, light = model.material("steel"), model.material("Aluminium")
    model.node("solid", mesh=model.mesh((BOX[:3], light), (BOX[3:], steel)))
    model.node("solid pair", mesh=model.mesh((BOX + [2, 0, 0], light), (BOX + [0, 3, 0], steel)))
    report, warnings, _ = bring_in(model)
    assert_weighs(report, *cubes_weigh([(np.eye(4), STEEL), (moved(2, 0, 0), 2700),
                                        (moved(0, 3, 0), STEEL)]))
    assert "'solid' has several materials" in warnings and "pair" not in warnings


def test_a_concave_solid_weighs_what_it_encloses_and_an_open_one_its_hull(bring_in):
    places = [(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 1, 0), (0, 1, 1)]
    model = Model()
    model.node("solid hook", np.concatenate([BOX + at for at in places]), extras=OF_STEEL)
    model.node("solid cup", BOX[2:] + [0, 0, -4], extras=OF_STEEL)
    model.node("solid inverted", BOX[:, ::-1] + [0, 5, 0], extras=OF_STEEL)
    report, warnings, _ = bring_in(model)
    places += [(0, 0, -4), (0, 5, 0)]
    assert_weighs(report, *cubes_weigh([(moved(*at), STEEL) for at in places]))
    assert "'solid hook' is concave" in warnings and "'solid cup' is open" in warnings
    assert "inverted" not in warnings


def test_a_detailed_hull_is_simplified_but_keeps_its_mass_and_its_flat_faces(bring_in, pack):
    points = np.random.default_rng(1).normal(size=(3000, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    slope = np.array([0, .6, .8])
    points[:, 2] = np.maximum(points[:, 2], -.97)
    points -= np.outer(np.maximum(points @ slope - .8, 0), slope)
    model = Model()
    model.node("solid", skin(points), extras={**OF_STEEL, "cockpit": 1})
    report, warnings, part = bring_in(model)
    assert report["mass"] == pytest.approx(STEEL * ConvexHull(points).volume, rel=1e-5)
    assert "too detailed" in warnings and len(part["collision"][0]["points"]) <= 64
    assert ConvexHull(part["collision"][0]["points"]).volume > .85 * ConvexHull(points).volume
    write(pack / "parts" / "slab.yaml", {"solids": [{"box": [1, 1, .2], **OF_STEEL}]})
    write(pack / "ships" / "s.yaml", {"parts": [
        {"part": "thing"}, {"part": "slab", "at": [0, 0, -1.07]},
        {"part": "slab", "at": (.9 * slope).tolist(), "rotate": [-36.8699, 0, 0]}]})
    assert run_json("driftyard-tool", "ship", "s", "--mod", pack)["mass"] > report["mass"]
    sent = write(pack.parent / "sent.yaml", {"parts": [{"part": "x"}], "custom_parts": {"x": part}})
    assert run_json("driftyard-tool", "ship", sent)["mass"] > .85 * report["mass"]


def test_fittings(bring_in):
    model = Model()
    model.json["scenes"][0]["extras"] = {"name": 'The "thing": #1', "category": "odd"}
    model.node("solid", BOX, extras={**OF_STEEL, "cockpit": "yes", "hold": 500, "reactor": "2 MW"})
    model.node("Collision.001", BOX * 2)
    for newtons in (5_000_000_000, 2.5, " 120 000", "1.5 kN", "3e3"):
        model.node("thruster", extras={"newtons": newtons})
    model.node("thruster housing", BOX)
    yaw = model.node("joint_yaw", translation=[1, 1, 0], extras={"yaw_rate": 30})
    pitch = model.node("Joint.001", parent=yaw, translation=[0, .5, 0])
    model.node("gun barrel", BOX, parent=pitch)
    model.node("Gun", parent=pitch, translation=[0, 0, -2], extras={"damage": 9})
    model.node("gun2", parent=model.node("Guns"), rotation=[0, 1, 0, 0], extras={"kind": "beam"})
    _, warnings, part = bring_in(model)
    assert not warnings
    assert [-each["force"][2] for each in part["thrusters"]] == [5e9, 2.5, 120000, 1500, 3000]
    assert part["guns"] == [
        {"at": [1, 1.5, -2], "direction": [0, 0, -1], "damage": 9,
         "turret": {"pivot": [1, 1.5, 0], "up": [0, 1, 0], "yaw_rate": 30}},
        {"at": [0, 0, 0], "direction": [0, 0, 1], "kind": "beam"}]
    assert np.abs(part["collision"][0]["points"]).min() == 1
    assert (part["name"], part["category"]) == ('The "thing": #1', "odd")
    assert (part["cockpit"], part["hold"], part["reactor"]) == (True, 500, {"output": 2e6})


@pytest.mark.parametrize("size", [0.002, 200])
def test_a_size_that_suggests_wrong_units(bring_in, size):
    model = Model()
    model.node("solid", BOX * size, extras=OF_STEEL)
    report, warnings, _ = bring_in(model)
    assert "wrong units" in warnings and report["mass"] == pytest.approx(STEEL * size ** 3)


def test_importing_again_replaces_only_its_own_files(tmp_path, pack):
    folder = tmp_path / "für ❤ models"
    model = Model()
    model.node("skin", BOX, model.material("red", "maps/red%20%E2%9D%A4.png"))
    model.save(folder / "Böx 1.0.gltf", "my data.bin")
    (folder / "my data.bin").write_bytes(model.data)
    (folder / "maps").mkdir()
    (folder / "maps" / "red ❤.png").write_bytes(png("red"))
    write(pack / "ships" / "waiting.yaml", {"parts": [{"part": "Böx 1.0"}, {"part": "hand"}]})
    write(pack / "parts" / "hand.yaml",
          {"cockpit": True, "solids": [{"box": [1, 1, 1], "at": [0, 1, 0], **OF_STEEL}]})
    before = contents(pack)
    assert run_json("driftyard-tool", "import", folder / "Böx 1.0.gltf", "--out", pack)["textures"]
    model = Model()
    model.node("solid", BOX, extras=OF_STEEL)
    path = model.save(folder / "plain.glb")
    run_json("driftyard-tool", "import", path, "--out", pack, "--id", "Böx 1.0")
    refusal = run("driftyard-tool", "import", path, "--out", pack, "--id", "hand")
    assert refusal.returncode == 1 and "not made by an import" in refusal.stderr
    after = contents(pack)
    assert before.items() <= after.items()
    assert sorted(path.name for path in after.keys() - before.keys() if after[path]) == [
        "Böx 1.0.yaml", "part.mesh"]
    assert run_json("driftyard-tool", "ship", "waiting", "--mod", pack)["mass"] == 2 * STEEL
    assert run("driftyard-tool", "check", pack).stderr == ""
    (pack / "models" / "Böx 1.0" / "part.mesh").unlink()
    result = run("driftyard-tool", "check", pack)
    assert result.returncode == 0 and "part.mesh is missing" in result.stderr
    assert run("driftyard-tool", "import", path, "--out", pack, "--id", "../up").returncode == 2


def spoil(key, **changes):
    return lambda model: model.json[key][0].update(changes)


@pytest.mark.parametrize("change, buffer, cause", [
    (None, "gone.bin", "buffer 'gone.bin' is missing"),
    (None, "short.bin", "buffer 'short.bin' is cut short"),
    (None, "../outside.bin", "outside the model's folder"),
    (None, "link.bin", "outside the model's folder"),
    (None, "remote://models.invalid/a.bin", "outside the model's folder"),
    (lambda model: model.material("m", "gone.png"), None, "texture 'gone.png' is missing"),
    (lambda model: model.material("m", "short.bin"), None, "'short.bin' is not a sound PNG"),
    (spoil("nodes", extras={"material": "Stele"}), None, "unknown material 'Stele'"),
    (lambda model: model.node("solid 2", BOX, model.material("Cheese")), None, "'Cheese'"),
    (spoil("nodes", scale=[1, 0, 1]), None, "'solid' is flat"),
    (spoil("nodes", scale=[1, 0, 1], name="sheet"), None, "model is flat"),
    (spoil("nodes", scale=[1e5] * 3), None, "check its units"),
    (spoil("nodes", children=[0]), None, "two parents"),
    (spoil("accessors", count=100_000_000), None, "limit of 200000 triangles"),
    (spoil("accessors", byteOffset=12), None, "do not fit their buffer"),
    (lambda model: model.node("thruster", extras={"newtons": "1,500"}), None, "no commas"),
    (lambda model: model.node("gun", extras={"speed": 1}), None, "'speed'"),
    (lambda model: model.json.update(extensionsRequired=["KHR_draco"]), None, "KHR_draco"),
])
def test_a_refusal_names_its_cause_and_leaves_the_pack(tmp_path, pack, change, buffer, cause):
    model = Model()
    model.node("solid", BOX, extras=OF_STEEL)
    if change:
        change(model)
    path = model.save(tmp_path / "in" / "thing.gltf", buffer)
    (tmp_path / "outside.bin").write_bytes(model.data)
    (tmp_path / "in" / "link.bin").symlink_to(tmp_path / "outside.bin")
    (tmp_path / "in" / "short.bin").write_bytes(model.data[:20])
    before = contents(tmp_path)
    result = run("driftyard-tool", "import", path, "--out", pack)
    assert result.returncode == 1 and cause in result.stderr and "thing.gltf" in result.stderr
    assert contents(tmp_path) == before
