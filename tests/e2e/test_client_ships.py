"""The player's ship files, in the real client on a real disk."""
import yaml

from programs import Server


def start(play):
    game = play("--name", "Ada")
    game.expect("screen: main menu")
    return game


def enter_shipyard(game):
    game.press(*["Down"] * 4, "Return")
    game.expect("screen: shipyard")


def test_work_survives_a_kill_and_is_flown_saved_and_refused_with_a_reason(play, tmp_path):
    data = tmp_path / "xdg_data_home" / "driftyard"
    name = 'Wasp: "2"/b'
    game = start(play)
    enter_shipyard(game)
    game.press("F2")
    game.type(name)
    game.press("Return")
    game.wait_until(lambda: list(data.glob("drafts/*.yaml")), "a draft")
    game.process.kill()
    game.process.wait()

    game = start(play)
    enter_shipyard(game)
    assert f"building: {name}" in game.log()
    game.press("F5")
    game.expect(f"flying: {name}")
    game.press("F5")
    game.expect("screen: shipyard")
    game.press("ctrl+s")
    game.expect("Saved as")
    ship = yaml.safe_load((data / "ships" / "wasp-2-b.yaml").read_text())
    assert (ship["name"], ship["maker"]) == (name, "Ada")
    assert not list(data.glob("drafts/*.yaml"))

    server = Server(tmp_path / "server", "--scenario", "void", "--max-ship-parts", 3)
    try:
        game.press("Escape")
        game.expect("screen: main menu")
        game.press("Up", "Up", "Return")
        game.expect("screen: join")
        game.type(server.address)
        game.press("Down", "Down", "Right", "Down", "Return")
        game.expect(f"it has {len(ship['parts'])} parts, and the limit here is 3")
        game.press("Return")
        game.expect("screen: join")
    finally:
        server.stop()
