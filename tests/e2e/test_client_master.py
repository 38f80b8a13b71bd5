"""The game master's view in the real client under Xvfb, checked from driftyard-admin."""
import math

from programs import run, run_json


def test_a_ship_that_is_placed_flies_its_drawn_route_in_the_saved_scene(serve, play):
    key = run("driftyard", "--public-key").stdout.strip()
    server = serve("--scenario", "void", "--admin", key)

    def admin(*words):
        return run_json("driftyard-admin", "--connect", server.address, "--data", server.data,
                        *words)

    game = play("--connect", server.address)
    game.expect("flying:")
    game.press("F7")
    game.expect("console: admin")
    game.press("space")
    game.expect("done: pause")
    game.click(180, 82)  # Place
    game.click(100, 118)  # its filter
    game.expect("the keys go to a panel")
    game.type("hauler")
    game.press("Return")
    game.expect("the keys go to the camera")
    game.click(330, 420)
    game.expect("selected: ")
    game.press("equal")  # its answer comes after the hauler's states
    game.expect("done: speed")
    game.press("t")
    game.click(330, 140)
    game.expect("done: set")
    game.press("F6")
    game.expect("the keys go to a panel")
    game.type("drawn")
    game.press("Return")
    game.expect("done: scene")
    game.click(1000, 278)  # Play it now
    game.expect("scenario: drawn")
    serial = admin("entities", "route")["entities"][0]["serial"]
    (waypoint,) = admin("get", serial, "route.waypoints")["value"]

    def distance():
        return math.dist(admin("get", serial, "form.position")["value"], waypoint)

    game.wait_until(lambda: distance() < 150, "the hauler to arrive")
    assert math.hypot(*waypoint) > 400, "it had far to go"
