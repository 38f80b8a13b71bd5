"""Cameras, photos and guises in the real client."""
import numpy as np
import pytest
from PIL import Image

from programs import ROOT, run
from simulation import write


@pytest.fixture
def game(play):
    return play("--scenario", "void")


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"), int)


def test_photos_have_no_hud_and_overwrite_nothing(game, tmp_path):
    folder = tmp_path / "xdg_data_home" / "driftyard" / "photos"
    game.expect("flying:")
    for keys in (["F12"], ["F2", "F12"], ["b", "F12"]):
        game.press(*keys)
        game.expect(f"photo: {folder}")
    with_hud, without, cockpit = map(pixels, sorted(folder.iterdir()))
    assert np.array_equal(with_hud, without)
    assert np.abs(cockpit - without).mean() > 1

    folder.rename(folder.with_name("kept"))
    folder.write_text("not a folder")
    game.press("F12")
    game.expect("No photo: cannot")
    assert folder.read_text() == "not a folder"


def test_a_trigger_swaps_a_mesh_and_an_effect_while_the_form_lives(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    for folder in ("scenarios", "effects"):
        (tmp_path / "pack" / folder).mkdir(parents=True)
    write(tmp_path / "pack" / "effects" / "aura.yaml",
          {"layers": [{"color": [0, 0, 1], "radius": 3, "strength": 0.5}]})
    write(tmp_path / "pack" / "scenarios" / "masque.yaml", {
        "ship": "interceptor", "sky": 7, "extends": "mission",
        "objectives": {"wait": {"text": "Wait", "survive": 100}},
        "triggers": {
            "mesh": {"delay": 1, "order": "wear_design", "to": "mask", "text": "freighter"},
            "aura": {"delay": 1, "order": "wear_effect", "to": "mask", "text": "aura"}},
        "entities": [{"name": "mask", "states": {
            "form": {"design": "target-drone", "position": [0, 500, -40],
                     "orientation": [0, 90, 0]},
            "paint": {"color": [0, 1, 0]}}}]})

    def green_and_blue(seconds):
        result = run("driftyard", "--mod", "pack", "--scenario", "masque", "--size", "320x180",
                     "--no-hud", "--camera", "free:0,500,0,0,0,0", "--quit-after", 30,
                     "--quit-at", seconds, "--screenshot", "shot.png", cwd=tmp_path)
        assert result.returncode == 0, result.stderr
        picture = pixels(tmp_path / "shot.png")
        return [np.count_nonzero(picture[..., i] > np.delete(picture, i, axis=2).max(axis=2) + 70)
                for i in (1, 2)]

    before, after = green_and_blue(0.1), green_and_blue(2)
    assert after[0] > before[0] + 60 and after[1] > before[1] + 60


def test_the_scenarios_of_the_readmes_pictures_still_load():
    result = run("driftyard-tool", "check", ROOT / "tests" / "gallery" / "pack")
    assert result.returncode == 0, result.stderr
