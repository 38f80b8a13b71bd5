"""Binding keys in the real client under Xvfb, on a French keyboard."""
import os
import subprocess
import time
from pathlib import Path

import pytest
import yaml


@pytest.fixture(autouse=True)
def french_keyboard(desktop):
    subprocess.run(["setxkbmap", "fr"], env=desktop.environment(), check=True)


def controls_file():
    return Path(os.environ["XDG_CONFIG_HOME"]) / "driftyard" / "controls.yaml"


def test_a_chord_is_shown_by_its_local_name_kept_by_its_place_and_let_go_with_the_focus(play):
    game = play()
    game.expect("screen: main menu")
    game.press("Up", "Up", "Return")
    game.expect("screen: options")
    game.press("Left", "Down", "Return")
    game.expect("screen: controls")
    game.press(*["Right"] * 4, *["Down"] * 4, "Return", "Return")
    game.expect("screen: binding prompt")
    game.press("ctrl+z")
    game.expect("bound to command/next-camera: Left Ctrl + Z")
    game.press(*["Up"] * 3, "Return", "Right", "Escape", "Escape", *["Up"] * 5, "Return")
    game.expect("controls saved")
    game.stop()
    assert yaml.safe_load(controls_file().read_text()) == {
        "version": 1,
        "controls": {"command/next-camera": {"add": [{"key": "Left Ctrl + W", "mode": "repeat"}]}}}

    game = play("--scenario", "void")
    game.expect("flying: ")
    game.desktop.do("keydown", "ctrl", "keydown", "z")
    for camera in ("cockpit", "orbit", "free"):
        game.expect(f"camera: {camera}")
    with subprocess.Popen(["xlogo"], env=game.desktop.environment()) as other_window:
        try:
            game.desktop.do("search", "--sync", "--onlyvisible", "--name", "xlogo", "windowfocus")
            game.wait_until(lambda: has_settled(game), "the repeats to end")
        finally:
            other_window.terminate()


def has_settled(game):
    before = game.log()
    time.sleep(1.5)
    return game.log() == before
