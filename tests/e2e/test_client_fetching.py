"""The real client, with no mods, on a server that has one."""
import numpy as np
from PIL import Image

from offering import write_mod
from programs import run
from simulation import write


def test_it_flies_the_mods_ship_with_its_readout_and_its_own_shaders(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    write_mod(tmp_path / "mod")
    write(tmp_path / "mod/shaders/prelude.glsl", "#error the server's shader was used")
    write(tmp_path / "mod/interface/wasp.yaml", {"readouts": [
        {"place": "center", "size": "large", "text": "M" * 30, "color": [1, 0, 1]}]})
    server = serve("--mod", tmp_path / "mod", "--scenario", "void")
    result = run("driftyard", "--connect", server.address, "--ship", "wasp", "--size", "320x180",
                 "--quit-after", 0.1, "--screenshot", tmp_path / "frame.png")
    assert result.returncode == 0, result.stderr
    assert "fetched 6 files" in result.stderr and "flying: Wasp" in result.stderr
    with Image.open(tmp_path / "frame.png") as image:
        red, green, blue = np.moveaxis(np.asarray(image, int), 2, 0)[:3]
    assert np.count_nonzero((red > green + 120) & (blue > green + 120)) > 50
