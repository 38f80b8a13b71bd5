"""The figures that the shipyard shows, against what the server flies."""
import os

import numpy as np
import pytest

from programs import run_json
from random_ships import Pack, add_ship
from simulation import TICK, fly, row, write

SEED = int(os.environ.get("DRIFTYARD_SHIP_SEED", 23))
SHIPS = int(os.environ.get("DRIFTYARD_TRIALS", 4))
PUSHES = {"right": [1, 0, 0], "left": [-1, 0, 0], "up": [0, 1, 0], "down": [0, -1, 0],
          "back": [0, 0, 1], "forward": [0, 0, -1]}
TURNS = dict(zip(["pitch_up", "pitch_down", "yaw_left", "yaw_right", "roll_left", "roll_right"],
                 PUSHES.values()))


class Ship:
    """A random lopsided ship, whose first lump is a hold."""

    def __init__(self, folder, index, load):
        random = np.random.default_rng([SEED, index])
        pack = Pack()
        add_ship(pack, "odd", random)
        hold = round(random.uniform(2000, 6000))
        next(part for part in pack.parts.values()
             if list(part) == ["solids"] and "points" in part["solids"][0])["hold"] = hold
        pack.write(folder)
        cargo = {"action": "load_cargo", "amount": hold if load == "loaded" else 0}
        write(folder / "entities/laden.yaml", {"extends": "ship", "doing": [cargo, "thrust"]})
        write(folder / "scenarios/trial.yaml",
              {"ship": "odd", "states": {"launch": {"ship": "laden"}}})
        report = run_json("driftyard-tool", "ship", "odd", "--mod", folder)
        assert report["loaded"]["mass"] == pytest.approx(pack.figures("odd")["mass"] + hold)
        self.folder = folder
        self.shown = report[load]
        self.ways = self.shown["directions"]

    def fly(self, steps, seconds):
        return fly(self.folder, steps, seconds, "--mod", self.folder, scenario="trial")


CASES = [(index, load) for index in range(SHIPS) for load in ("empty", "loaded")]


@pytest.fixture(scope="module", params=CASES, ids="{0[0]}-{0[1]}".format)
def ship(request, tmp_path_factory):
    return Ship(tmp_path_factory.mktemp("pack"), *request.param)


def test_flown_acceleration_is_as_shown_in_all_twelve_directions(ship):
    # Each turn is short and is undone by assist, so that the next starts from no spin.
    steps = [{"at": index, "mode": "newtonian", "thrust": push}
             for index, push in enumerate(PUSHES.values())]
    for index, turn in enumerate(TURNS.values()):
        steps += [{"at": 6 + 2 * index, "mode": "newtonian", "turn": turn},
                  {"at": 6.1 + 2 * index, "mode": "assist"}]
    trace = ship.fly(steps, 18)
    for index, (name, push) in enumerate(PUSHES.items()):
        flown = (trace.velocity[row(index + 0.9)] - trace.velocity[row(index + 0.4)]) / 0.5
        shown = ship.ways[name]["acceleration"]
        assert np.linalg.norm(flown - np.multiply(push, shown)) < 0.02 * shown, name
    for index, (name, turn) in enumerate(TURNS.items()):
        start = row(6 + 2 * index) + 1
        flown = (trace.own_spin[start + 1] - trace.own_spin[start]) @ turn / TICK
        assert flown == pytest.approx(ship.ways[name]["acceleration"], rel=0.02), name


def test_top_speed_and_braking_distance_are_as_shown(ship):
    top = ship.shown["top_speed"]
    leg = round(top / ship.ways["forward"]["assisted"]) + 3
    trace = ship.fly([{"at": 0, "thrust": PUSHES["forward"]}, {"at": leg}],
                     leg + round(top / ship.ways["back"]["assisted"]) + 4)
    assert trace.speed[row(leg)] == pytest.approx(top, rel=0.02)
    assert trace.speed[-1] < 0.1
    distance = np.linalg.norm(trace.position[-1] - trace.position[row(leg)])
    assert distance * (100 / top) ** 2 == pytest.approx(ship.shown["braking_distance"], rel=0.02)


def test_turn_rates_are_as_shown(ship):
    trace = ship.fly([{"at": 4 * index, "turn": turn} for index, turn in enumerate(TURNS.values())],
                     24)
    for index, (name, turn) in enumerate(TURNS.items()):
        shown = ship.ways[name]["turn_rate"]
        flown = trace.own_spin[row(4 * index + 4)]
        assert np.linalg.norm(flown - np.multiply(turn, shown)) < 0.02 * shown, name
