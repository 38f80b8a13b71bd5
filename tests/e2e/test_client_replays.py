"""Replays in the real client."""
import csv
import math
import re

import pytest
from PIL import Image

from programs import run


@pytest.fixture
def recording(tmp_path):
    """With the trace of its pilot's ship beside it."""
    path = tmp_path / "duel.replay"
    result = run("driftyard-server", "simulate", "--scenario", "duel", "--seconds", 12,
                 "--record", path, "--trace", path.with_suffix(".csv"))
    assert result.returncode == 0, result.stderr
    return path


def test_a_seek_draws_the_ship_where_the_trace_has_it(recording, play):
    with recording.with_suffix(".csv").open() as file:
        # A trace counts from after the tick in which its pilot joined.
        trace = {int(row["tick"]) + 1: [float(row[key]) for key in ("px", "py", "pz")]
                 for row in csv.DictReader(file)}
    game = play("--replay", recording)
    game.expect("watching: Pilot")
    game.press("space")
    game.expect("replay: paused")
    for x in (800, 400):
        game.click(x, 660)
        game.expect("replay: tick")
    game.stop()
    later, earlier = re.findall(r"tick (\d+), ship at (\S+) (\S+) (\S+)", game.log())[-2:]
    assert int(later[0]) > int(earlier[0]) + 300
    for tick, *place in (later, earlier):
        assert math.dist(map(float, place), trace[int(tick)]) < 0.1


def test_an_unattended_launch_plays_what_is_left_and_refuses_what_is_no_recording(
        recording, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    picture = tmp_path / "last.png"
    arguments = ("--replay", recording, "--size", "160x90", "--quit-after", 0.3)
    recording.write_bytes(recording.read_bytes()[:-200])
    result = run("driftyard", *arguments, "--screenshot", picture)
    assert result.returncode == 0 and "cut short" in result.stderr, result.stderr
    with Image.open(picture) as image:
        assert len(image.getcolors(160 * 90)) > 100

    recording.write_text("name: a ship\n" * 9)
    result = run("driftyard", *arguments)
    assert result.returncode == 1 and "not a Driftyard recording" in result.stderr
