"""The picture on OpenGL 3.3 and on OpenGL ES 3.0, near the origin and far from it."""
import json

import numpy as np
import pytest
from PIL import Image

from programs import run

WIDTH, HEIGHT = 320, 180
# All that Mesa would add to ES 3.0 which bears on depth or on light.
BARE = ("-GL_ARB_clip_control -GL_EXT_clip_control -GL_EXT_color_buffer_float "
        "-GL_EXT_color_buffer_half_float -GL_OES_texture_float_linear")


@pytest.fixture(autouse=True)
def oldest_versions(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.3")
    monkeypatch.setenv("MESA_GLSL_VERSION_OVERRIDE", "330")
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "3.0")


@pytest.fixture
def draw(tmp_path, monkeypatch):
    """Returns the picture. ES goes without extensions. Any OpenGL error fails the program."""
    def draw(*arguments, gles=False, program="driftyard-frames"):
        monkeypatch.setenv("MESA_EXTENSION_OVERRIDE", BARE if gles else "")
        size = (["--size", f"{WIDTH}x{HEIGHT}"] if program == "driftyard" else
                ["--width", WIDTH, "--height", HEIGHT, "--frames", 0])
        result = run(program, *size, "--screenshot", tmp_path / "frame.png", *arguments,
                     *["--gles"] * gles)
        assert result.returncode == 0, result.stderr
        assert ("with OpenGL ES 3.0" if gles else "with 3.3") in result.stderr
        with Image.open(tmp_path / "frame.png") as image:
            return np.asarray(image, int)
    return draw


def share_that_differs(first, second):
    return (np.abs(first - second).max(axis=2) > 4).mean()


def test_the_game_draws_the_same_on_es(draw):
    arguments = "--scenario", "void", "--quit-after", 0.2
    picture = draw(*arguments, program="driftyard")
    assert picture.std() > 10
    assert share_that_differs(picture, draw(*arguments, program="driftyard", gles=True)) < 0.001


def test_a_fleet_is_the_same_on_es_and_100_km_out(draw):
    home = draw("--ships", 30)
    assert share_that_differs(home, draw("--ships", 0)) > 0.05
    assert share_that_differs(home, draw("--ships", 30, "--away", 100_000)) < 0.0005
    assert share_that_differs(home, draw("--ships", 30, "--away", 100_000, gles=True)) < 0.002


def test_quality_changes_while_running(draw):
    low = draw("--set", "portrait")
    assert np.array_equal(low, draw("--set", "portrait", "--quality", "medium", "--quality", "low"))
    high = draw("--set", "portrait", "--quality", "high")
    assert 0.2 < np.abs(high - low).mean() < 4
    on_es = draw("--set", "portrait", "--quality", "high", gles=True)
    assert share_that_differs(high, on_es) < 0.01


@pytest.mark.parametrize("gles", [False, True])
def test_surfaces_two_millionths_apart_sort_rightly_from_1_m_to_100_km(draw, gles):
    """tests/frames/plates.h describes the scene."""
    picture = draw("--set", "plates", "--away", 100_000, "--turn", 37, gles=gles)
    focal_length = HEIGHT / 2 / 0.55
    for column in range(6):
        x = round(WIDTH / 2 + (column - 2.5) * 0.3 * focal_length)
        upper, lower = (picture[y - 17:y + 17, x - 17:x + 17] for y in (49, 131))
        for plate in upper, lower:
            assert plate[..., 1].min() > 120 and plate[..., 0].max() < 60, f"1e{column} m"
        assert lower[17, 17, 2] > upper[17, 17, 2] + 100, f"1e{column} m"


def test_a_rock_out_of_view_shades_a_ship(draw):
    lit, shaded = draw("--set", "portrait"), draw("--set", "eclipse")
    change = (shaded - lit).sum(axis=2)
    assert (change < -100).mean() > 0.01 > 10 * (change > 40).mean()
    assert np.array_equal(lit[:, :60], shaded[:, :60])


def test_reduced_flashes_tame_the_glare_round_a_light(draw):
    arguments = "--set", "portrait", "--design", "decoy"
    change = (draw(*arguments) - draw(*arguments, "--reduce-flashes")).sum(axis=2)
    assert (change > 30).mean() > 0.01 and change.min() > -8


def test_text_is_whole_when_the_atlas_overflows_within_a_frame(draw):
    """Only the first 300 labels are in the picture."""
    arguments = "--set", "plates", "--width", 1100, "--height", 720
    few = draw(*arguments, "--labels", 300)
    assert (few.min(axis=2) > 200).sum() > 10_000
    assert np.array_equal(few, draw(*arguments, "--labels", 9000))


def test_200_ships_and_their_labels_take_at_most_100_draw_calls():
    result = run("driftyard-frames", "--ships", 200, "--labels", 200, "--quality", "high",
                 "--calls", "--frames", 1)
    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout)
    assert 20 < figures["draw_calls"] <= 100 and figures["triangles"] > 100_000
