"""From the real Blender to a ship in flight."""
import shutil
import subprocess

import numpy as np
import pytest
import yaml
from PIL import Image

from gltf_models import assert_weighs, cubes_weigh, matrix_of
from programs import DATA, ROOT, run, run_json
from simulation import TICK, fly, write

BASE = ROOT / "assets" / "base"


def export(script, path):
    result = subprocess.run(["blender", "-b", "--factory-startup", "--python-exit-code", "1",
                             "-P", script, "--", path], capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stdout + result.stderr
    return path


@pytest.fixture(scope="module")
def lopsided(tmp_path_factory):
    """The import's report, and a pack with a ship of that one part."""
    folder = tmp_path_factory.mktemp("blender")
    model = export(DATA / "lopsided_part.py", folder / "lopsided.glb")
    report = run_json("driftyard-tool", "import", model, "--out", folder / "pack")
    write(folder / "pack" / "ships" / "odd.yaml", {"parts": [{"part": "lopsided"}]})
    model.unlink()
    return report, folder / "pack"


def closed_form():
    """Blender's (x, y, z) is our (x, z, -y). The arm turns and stretches its cube, which ends up
    2 by 0.5 by 1.5 about (1.5, 0.25, 0.75) in Blender."""
    body = matrix_of({"scale": [1, 0.5, 3]})
    block = matrix_of({"translation": [1.5, 0.75, -0.25], "scale": [2, 1.5, 0.5]})
    return cubes_weigh([(body, 7850), (block, 0.5 * 2700)])


def test_a_lopsided_part_weighs_its_closed_form(lopsided):
    report, pack = lopsided
    assert_weighs(report, *closed_form())
    result = run("driftyard-tool", "check", pack)
    assert (result.returncode, result.stderr) == (0, "")


def test_it_flies_as_its_mass_says(lopsided, tmp_path):
    mass = closed_form()[0]
    steps = [{"at": 0, "mode": "newtonian", "thrust": [0, 0, -1]}]
    trace = fly(tmp_path, steps, 2, "--ship", "odd", "--mod", lopsided[1])
    acceleration = (trace.velocity[-1] - trace.velocity[-61]) / (60 * TICK)
    assert np.allclose(acceleration, [0, 0, -50000 / mass], atol=0.01)
    assert trace.spin_rate.max() < 1e-3


@pytest.mark.parametrize("flags, has_mesh", [([], True), (["--gles"], True), ([], False)])
def test_the_client_draws_its_texture_or_else_its_shapes(lopsided, tmp_path, monkeypatch, flags,
                                                         has_mesh):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    pack = shutil.copytree(lopsided[1], tmp_path / "pack")
    if not has_mesh:
        Image.new("RGB", (8, 8), "lime").save(pack / "models" / "lopsided" / "0.png")
    result = run("driftyard", "--scenario", "void", "--ship", "odd", "--mod", pack, "--no-hud",
                 "--size", "320x180", "--camera", "free:0,4,0,-90,0,0", "--quit-at", 0.1,
                 "--screenshot", tmp_path / "frame.png", *flags)
    assert result.returncode == 0, result.stderr
    with Image.open(tmp_path / "frame.png") as image:
        red, green, blue = np.asarray(image, int)[80:100, 150:160].mean(axis=(0, 1))
    assert green > 80 and (green > red + 40 and green > blue + 40) == has_mesh


def test_the_stock_ion_engine_is_what_its_script_makes_and_joins_by_its_face(tmp_path):
    model = export(ROOT / "assets" / "pipeline" / "ion_engine.py", tmp_path / "ion-engine.glb")
    made = run_json("driftyard-tool", "import", model, "--out", tmp_path / "pack")
    fresh, stock = (yaml.safe_load((pack / "parts" / "ion-engine.yaml").read_text())
                    for pack in (tmp_path / "pack", BASE))
    assert made["textures"] == 1 and {**fresh, "mesh": 0} == {**stock, "mesh": 0}
    write(tmp_path / "mod" / "parts" / "cab.yaml", {"cockpit": True, "solids": [
        {"box": [2, 2, 2], "at": [0, 0, -1], "material": "steel", "fill": 0.1}]})
    write(tmp_path / "mod" / "ships" / "s.yaml",
          {"parts": [{"part": "cab"}, {"part": "ion-engine"}]})
    ship = run_json("driftyard-tool", "ship", "s", "--mod", tmp_path / "mod")
    assert ship["mass"] == pytest.approx(made["mass"] + 6280)
    assert ship["force"]["-z"] == pytest.approx(240000)
    assert run("driftyard-tool", "check", tmp_path / "mod").stderr == ""
