"""A ship is built from nothing in the real client, saved, and flown where another sees it."""
import math
import time

import pytest
import yaml

from programs import run_json

GLIDE = 0.6  # seconds for which the view moves, to follow the growing ship
# Places in the interface's units.
MIDDLE = (530, 360)
BACK_OF_COCKPIT = (458, 399)
BACK_OF_HULL = (404, 422)
SIDE_NEAR_NOSE = (597, 358)
SIDE_NEAR_TAIL = (480, 410)
RED_SWATCH = (460, 574)


@pytest.fixture
def game(play):
    return play("--name", "Ada")


def build_on(game, name, *places):
    """Searches the catalogue for the part, and clicks it into each place."""
    game.press("Tab")
    game.type(name)
    game.press("Return", "Return")
    game.expect(f"in hand: {name}")
    time.sleep(GLIDE)
    for place in places:
        game.click(*place)
        game.expect(f"edit: Place {name}")


def test_a_ship_is_built_saved_and_flown_where_another_sees_it(game, serve, party, tmp_path):
    game.expect("screen: main menu")
    game.press(*["Down"] * 4, "Return")
    game.expect("screen: shipyard")
    game.press("ctrl+n")
    game.expect("building: Unnamed ship")
    build_on(game, "Small cockpit", MIDDLE)
    build_on(game, "Small fuselage", BACK_OF_COCKPIT)
    build_on(game, "Small engine", BACK_OF_HULL)
    build_on(game, "Small cluster", SIDE_NEAR_NOSE, SIDE_NEAR_TAIL)
    game.press("Escape", "p")
    game.click(*RED_SWATCH)
    game.expect("edit: Paint the ship (parts: 7)")
    game.press("Escape", "F2")
    game.type("Gnat")
    game.press("Return", "ctrl+s")
    game.expect("Saved as")

    file = tmp_path / "xdg_data_home" / "driftyard" / "ships" / "gnat.yaml"
    saved = yaml.safe_load(file.read_text())
    assert [entry["at"] for entry in saved["parts"][:3]] == [[0, 0, 0], [0, 0, 1], [0, 0, 2]]
    assert [entry["at"][0] for entry in saved["parts"][3:]] == [0.5, -0.5, 0.5, -0.5]
    facts = run_json("driftyard-tool", "ship", file)
    assert min(*facts["force"].values(), *facts["torque"].values()) > 0, "it flies every way"

    server = serve("--scenario", "void")
    other = party.join(server)
    game.press("Escape", "Up", "Up", "Return")
    game.type(server.address)
    game.press("Down", "Down", "Right", "Down", "Return")
    seen = party.until(lambda: other.world.labelled("Ada"))
    party.until(lambda: seen.design and seen.track and "flying: Gnat" in game.log())
    design = yaml.safe_load(seen.design[1])["design"]
    assert (design["name"], design["maker"], design["paint"]) == ("Gnat", "Ada", "#d8452f")
    assert design["parts"] == saved["parts"]
    game.desktop.do("keydown", "w")
    party.until(lambda: math.hypot(*seen.newest.velocity) > 20)
    game.desktop.do("keyup", "w")
