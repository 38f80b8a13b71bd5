"""The real client under Xvfb, played by key and mouse."""
import math
import socket
import subprocess
import time

import numpy as np
import pytest
import yaml

from desktop import SIZE, Desktop
from namespaces import Namespace
from programs import ROOT, command
from relay import Line, Relay

FIRST_LIST_ROW = (200, 169)  # in the interface's units
ROW_HEIGHT = 38
TARGET_COLOR = (255, 194, 51)
COUNTS_PER_DEGREE = 10
FOCAL_LENGTH = SIZE[1] / 2 / math.tan(math.radians(29))


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    started = Desktop(tmp_path_factory.mktemp("desktop"))
    yield started
    started.stop()


def menu_row(scenario):
    files = (ROOT / "assets" / "base" / "scenarios").glob("*.yaml")
    in_order = sorted(files, key=lambda file: yaml.safe_load(file.read_text()).get("order", 1e9))
    return [file.stem for file in in_order].index(scenario)


def find_target(desktop):
    """The middle of the target's brackets, from the middle of the picture; None if unseen."""
    above_radar = desktop.picture()[:SIZE[1] * 3 // 5]
    ys, xs = np.nonzero(np.abs(above_radar - TARGET_COLOR).max(axis=2) < 24)
    if len(xs) < 12:
        return None
    return (xs.min() + xs.max() - SIZE[0]) / 2, (ys.min() + ys.max() - SIZE[1]) / 2


def aim_at_target(game):
    """Moves the mouse as a player would, and waits to see the picture follow."""
    right, down = game.wait_until(lambda: find_target(game.desktop), "the target's brackets")
    counts = [round(math.degrees(pixels / FOCAL_LENGTH) * COUNTS_PER_DEGREE)
              for pixels in (right, down - 8)]  # the guns are below the camera
    game.desktop.do("mousemove_relative", "--", *counts)
    game.wait_until(lambda: math.hypot(*find_target(game.desktop) or (99, 99)) < 20,
                    "the view turning to the target")
    return right


def test_from_the_main_menu_into_targets_and_one_is_destroyed(play):
    game = play("--seed", 1)
    game.expect("screen: main menu")
    game.press("Return")
    game.expect("screen: scenario choice")
    game.click(FIRST_LIST_ROW[0], FIRST_LIST_ROW[1] + ROW_HEIGHT * menu_row("targets"))
    game.expect("screen: ship choice")
    game.press("Down", "Down", "Return")
    game.expect("flying: Gunship")
    game.wait_until(lambda: find_target(game.desktop), "the first frame")
    game.press("Escape")
    game.expect("screen: flight menu")
    game.wait_until(lambda: not find_target(game.desktop), "the menu")
    game.press("Escape")
    game.expect("screen: flight\n")

    assert aim_at_target(game) > 60, "it began well off the nose, so the mouse had work to do"
    game.desktop.do("mousedown", 1)
    game.expect("kills: 1")
    game.desktop.do("mouseup", 1)

    game.press("Escape")
    game.expect("screen: flight menu")
    game.press("Down", "Return")
    game.expect("screen: main menu")
    game.press("Up", "Return")
    assert game.process.wait(timeout=60) == 0


def test_the_left_engine_comes_off_and_the_gunship_holds_its_place(play, tmp_path):
    gunnery = yaml.safe_load((ROOT / "assets" / "base" / "scenarios" / "gunnery.yaml").read_text())
    hulk = gunnery["entities"][0]["states"]
    hulk["controls"]["thrust"] = [0, 0, 0]  # it hovers, so a slow machine has time to aim
    (tmp_path / "mod" / "scenarios").mkdir(parents=True)
    (tmp_path / "mod" / "scenarios" / "gunnery.yaml").write_text(yaml.safe_dump(gunnery))
    game = play("--mod", tmp_path / "mod", "--scenario", "gunnery", "--seed", 1)
    game.expect("screen: briefing")
    game.press("Return")
    game.expect("screen: flight\n")
    for part in ("Right", "Left"):
        game.press("c")
        game.expect(f"aiming at: {part} engine nacelle")

    right, up, back = hulk["form"]["position"]
    turn = [math.atan2(right, -back) - 0.03, -math.atan2(up, math.hypot(right, back)) - 0.03]
    game.desktop.do("mousemove_relative", "--",
                    *(round(math.degrees(angle) * COUNTS_PER_DEGREE) for angle in turn))
    game.desktop.do("mousedown", 1)
    game.expect("damage: Left engine nacelle shot off")
    game.desktop.do("mouseup", 1)

    time.sleep(4)  # in which a ship that could not balance its other engine would fall 80 m
    assert math.hypot(*game.wait_until(lambda: find_target(game.desktop), "its brackets")) < 70


def test_a_lost_duel_shows_the_result_and_can_be_played_again(play, tmp_path):
    frail = tmp_path / "mod" / "scenarios" / "frail.yaml"
    frail.parent.mkdir(parents=True)
    duel = yaml.safe_load((ROOT / "assets" / "base" / "scenarios" / "duel.yaml").read_text())
    duel["states"]["launch"].update(ship="frail", radius=150)
    frail.write_text(yaml.safe_dump(duel))
    (tmp_path / "mod" / "entities").mkdir()
    (tmp_path / "mod" / "entities" / "frail.yaml").write_text(
        "extends: rival\nstates: {health: {max: 1}}\n")
    game = play("--mod", tmp_path / "mod", "--scenario", "frail", "--seed", 1)
    game.expect("round lost")
    game.expect("screen: result")
    game.press("Return")
    game.expect("screen: flight")
    game.expect("round lost")


def join(game, address, name):
    game.expect("screen: main menu")
    game.press("Down", "Down", "Return")
    game.expect("screen: join")
    game.type(address)
    game.press("Tab")
    game.type(name)
    game.press("Tab", "Left", "Tab", "Return")
    game.expect("screen: connecting")


def say(game, text):
    game.press("Return")
    game.expect("screen: prompt")
    game.type(text)
    game.press("Return")


def test_joining_with_a_password_and_coming_back_after_a_dropout(play, serve, tmp_path):
    server = serve("--scenario", "void", "--password", "sesame")
    with Relay(server.port) as relay:
        address = f"localhost:{relay.port}"
        game = play()
        join(game, address, "Wren")
        game.expect("screen: password")
        game.type("sesame")
        game.press("Return")
        game.expect("flying: Freighter")
        relay.line = Line(loss=1)
        game.expect("connection lost; reconnecting")
        relay.line = Line()
        game.expect("reconnected")
        assert "new seat" not in game.log()
        say(game, "back again")
        game.expect('chat from "Wren": back again')
        server.stop()
        game.expect("Disconnected: ")
    game.press("Return")
    game.expect("screen: join")

    folder = tmp_path / "xdg_config_home" / "driftyard"
    profile, servers = ((folder / name).read_text() for name in ("profile.yaml", "servers.yaml"))
    assert yaml.safe_load(profile) == {"name": "Wren", "address": address}
    [known] = yaml.safe_load(servers)
    assert known["address"] == address and f"key is {known['key']}" in server.log()
    assert "sesame" not in profile + servers + game.log()


def test_hosting_on_a_port_in_use_and_then_kicking_a_guest(play, tmp_path):
    profile = tmp_path / "xdg_config_home" / "driftyard" / "profile.yaml"
    profile.parent.mkdir(parents=True)
    with socket.socket(type=socket.SOCK_DGRAM) as squatter:
        squatter.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{squatter.getsockname()[1]}"
        profile.write_text(f"bind: {address}\n")
        game = play()
        game.expect("screen: main menu")
        game.press("Down", "Down", "Down", "Return")
        game.expect("screen: host")
        game.press("Up", "Up", "Return")
        game.expect(f"Cannot host: cannot listen on {address}: the port is already in use")
    game.press("Return")
    game.expect("screen: host")
    game.press("Return")
    game.expect(f"hosting at {address}")
    game.expect("flying: ")

    guest = play("--connect", address, "--name", "Guest", "--quit-after", 600, offscreen=True)
    guest.expect("flying: ")
    say(game, "goodbye")
    guest.expect('chat from "Pilot": goodbye')
    game.press("Escape")
    game.expect("screen: flight menu")
    game.press("Down", "Return")
    game.expect("screen: kick")
    game.press("Return")
    guest.expect("You were kicked by the host.")
    assert guest.process.wait(timeout=60) == 1


def test_a_server_that_is_killed_and_started_again_is_joined_in_a_new_seat(play, serve):
    first = serve("--scenario", "void")
    game = play("--connect", first.address, offscreen=True)
    game.expect("flying: ")
    first.process.kill()
    first.stop()
    serve("--scenario", "void", "--port", first.port, "--data", first.data)
    game.expect("joined again in a new seat")
    game.expect("flying: ")


@pytest.fixture
def lan():
    """Two machines on one wire, and nothing else."""
    if not Namespace.is_possible():
        pytest.skip("cannot make network namespaces here")
    with Namespace() as near, Namespace(near) as far:
        near.wire_to(far, "10.9.0.1/24", "10.9.0.2/24")
        yield near, far


def test_the_search_lists_each_server_once_and_one_is_joined(play, lan, tmp_path):
    near, far = lan

    def start(machine, name, port):
        with (tmp_path / f"{name}.log").open("w") as log:
            machine.start(*command("driftyard-server", "--scenario", "void", "--bind", "0.0.0.0",
                                   "--port", port, "--name", name, "--data", tmp_path / name),
                          stdout=subprocess.PIPE, stderr=log).stdout.readline()

    start(near, "Here", 27815)
    start(far, "There", 27818)
    game = play(within=near.prefix)
    game.expect("screen: main menu")
    game.press("Down", "Down", "Return")
    game.expect("screen: join")
    game.press("Tab", "Tab", "Tab", "Tab", "Return")
    game.wait_until(lambda: game.log().count("found") >= 2, "both servers")
    game.press("Tab", "Tab", "Tab", "Tab", "Return", "Return")
    game.expect("flying: ")
    assert sorted(line for line in game.log().splitlines() if line.startswith("found")) == [
        'found "Here" at 127.0.0.1:27815', 'found "There" at 10.9.0.2:27818']
    assert "join at 10.9.0.2:27818;" in (tmp_path / "There.log").read_text()


def test_a_server_that_does_not_answer_gets_a_message(play):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        game = play()
        join(game, f"127.0.0.1:{silent.getsockname()[1]}", "Wren")
        game.expect("Cannot join: ")
        assert "answer" in game.log()[game.seen:]
        game.expect("screen: message")


def test_without_opengl_3_3_it_takes_es_and_without_either_it_says_so(play, monkeypatch):
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.0")
    game = play()
    assert "with OpenGL ES 3" in game.wait_until(
        lambda: "drawing at" in game.log() and game.log(), "a picture")
    game.stop()
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "2.0")
    game = play()
    assert game.process.wait(timeout=60) == 1
    assert "needs OpenGL 3.3" in game.log()
