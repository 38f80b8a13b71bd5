"""The flight computer and the physics, seen through pilot scripts and traces."""
import json
import os

import numpy as np
import pytest
from scipy.integrate import solve_ivp

from programs import DATA, PROVING_PACK, run, run_json
from random_ships import DIRECTIONS, Pack, write_pack
from simulation import STOCK_SHIPS, TICK, fly, row, write

SEED = int(os.environ.get("DRIFTYARD_SHIP_SEED", 11))
RANDOM_SHIPS = [f"random-{SEED}-{index}" for index in range(2)]
PROVEN = json.loads((DATA / "proving-pack-expected.json").read_text())
NOSE = [0, 0, -1]


class Ship:
    def __init__(self, figures, *arguments):
        self.arguments = arguments
        self.mass = figures["mass"]
        self.inertia = np.array(figures["inertia"])
        self.force = figures["force"]
        self.torque = figures["torque"]
        self.speed_limit = np.sqrt(2 * 1000 * self.force["+z"] / self.mass)


@pytest.fixture(scope="module", params=[*STOCK_SHIPS, "crab", "mule", *RANDOM_SHIPS])
def ship(request, tmp_path_factory):
    """But for the stock ships', the figures owe nothing to the game."""
    name = request.param
    if name in STOCK_SHIPS:
        return Ship(run_json("driftyard-tool", "ship", name), "--ship", name)
    if name in PROVEN:
        return Ship(PROVEN[name], "--ship", name, "--mod", PROVING_PACK)
    folder = tmp_path_factory.mktemp("pack")
    figures = write_pack(folder, SEED, len(RANDOM_SHIPS)).figures(name)
    return Ship(figures, "--ship", folder / "ships" / f"{name}.yaml", "--mod", folder)


def unit(direction, length=1):
    vector = [0, 0, 0]
    vector["xyz".index(direction[1])] = length if direction[0] == "+" else -length
    return vector


def test_full_thrust_gives_the_force_figure_without_turning(tmp_path, ship):
    steps = [{"at": 3 * index, "mode": "newtonian", "thrust": unit(direction)}
             for index, direction in enumerate(DIRECTIONS)]
    trace = fly(tmp_path, steps, 18, *ship.arguments)
    changes = np.diff([np.zeros(3), *trace.velocity[row(3)::180]], axis=0)
    for direction, change in zip(DIRECTIONS, changes):
        expected = 3 * ship.force[direction] / ship.mass
        assert np.linalg.norm(change - unit(direction, expected)) < 0.02 * expected, direction
    assert trace.spin_rate.max() < 0.02


def test_turn_is_a_share_of_the_torque_figure(tmp_path, ship):
    shares = [1, 0.5, 0.25, 1, 1, 0.75]
    steps = [{"at": 0.1 * index, "mode": "newtonian", "turn": unit(direction, share)}
             for index, (direction, share) in enumerate(zip(DIRECTIONS, shares))]
    trace = fly(tmp_path, steps, 0.6, *ship.arguments)
    momentum = trace.orientation.apply(trace.own_spin @ ship.inertia)
    for index, (direction, share) in enumerate(zip(DIRECTIONS, shares)):
        at = 6 * index + 2
        torque = trace.orientation[at].inv().apply(momentum[at + 1] - momentum[at]) / TICK
        expected = share * ship.torque[direction]
        assert np.linalg.norm(torque - unit(direction, expected)) < 0.02 * expected, direction
    assert trace.speed.max() < 0.02


def test_a_tumble_keeps_its_momentum_and_energy_for_ten_minutes(tmp_path, ship):
    steps = [{"at": 0, "mode": "newtonian", "turn": [0.6, 0.5, 0.4], "thrust": [0, 0, -0.2]},
             {"at": 1.5}]
    trace = fly(tmp_path, steps, 602, *ship.arguments)
    free = slice(row(2), None)
    own_momentum = trace.own_spin @ ship.inertia
    momentum = trace.orientation.apply(own_momentum)[free]
    energy = np.sum(own_momentum * trace.own_spin, axis=1)[free]
    assert trace.spin_rate[free].min() > 0.1
    assert np.abs(momentum - momentum[0]).max() < 1e-3 * np.linalg.norm(momentum[0])
    assert np.ptp(energy) < 1e-3 * energy[0]
    assert np.ptp(trace.velocity[free], axis=0).max() == 0, "hands off, nothing fires"


def test_a_spin_about_the_middle_axis_flips_as_often_as_euler_says(tmp_path):
    moments, axes = np.linalg.eigh(PROVEN["crab"]["inertia"])
    axes *= np.linalg.det(axes)  # Right-handed.
    spin = {"form": {"spin": (axes @ [0.02, 1.5, 0.02]).tolist()}, "flight": {"mode": "newtonian"}}
    write(tmp_path / "mod/entities/top.yaml", {"extends": "ship", "states": spin})
    write(tmp_path / "mod/scenarios/top.yaml",
          {"ship": "crab", "states": {"launch": {"ship": "top"}}})
    trace = fly(tmp_path, [{"at": 0}], 300, "--mod", PROVING_PACK, "--mod", tmp_path / "mod",
                scenario="top")
    euler = solve_ivp(lambda _, w: np.cross(moments * w, w) / moments, (0, 300), [0.02, 1.5, 0.02],
                      method="DOP853", rtol=1e-9, atol=1e-11, events=lambda _, w: w[1])
    flips = np.flatnonzero(np.diff(np.sign(trace.own_spin @ axes[:, 1]))) * TICK
    assert len(flips) > 5
    np.testing.assert_allclose(flips, euler.t_events[0], atol=0.5)


def test_assist_reaches_its_limit_then_stops_and_goes_quiet(tmp_path, ship):
    leg = round(1.2 * ship.speed_limit * ship.mass / min(ship.force.values())) + 5
    slant = np.array([0.3, -0.2, 0.1])
    steps = [{"at": 0, "thrust": NOSE}, {"at": leg, "thrust": slant.tolist()}, {"at": 3 * leg}]
    trace = fly(tmp_path, steps, 4 * leg + 1, *ship.arguments)
    assert trace.speed[row(1)] == pytest.approx(ship.force["-z"] / ship.mass, rel=0.02)
    assert trace.spin_rate.max() < 0.02
    assert trace.speed.max() < 1.01 * ship.speed_limit
    for seconds, asked in (leg, np.array(NOSE)), (3 * leg, slant):
        np.testing.assert_allclose(trace.velocity[row(seconds)], asked * ship.speed_limit, atol=1)
    assert trace.speed[-1] < 0.01
    assert np.ptp(trace.velocity[-60:], axis=0).max() == 0


def test_assist_turns_at_a_steady_rate_and_ends_a_tumble(tmp_path, ship):
    steps = [{"at": 0, "turn": [0, 1, 0]},
             {"at": 5, "mode": "newtonian", "turn": [1, -0.3, 1], "thrust": [1, 0, 0]},
             {"at": 7, "mode": "assist"}]
    trace = fly(tmp_path, steps, 40, *ship.arguments)
    rate = trace.own_spin[row(3), 1]
    assert rate > 0.2
    np.testing.assert_allclose(trace.own_spin[row(3):row(5)] - [0, rate, 0], 0, atol=0.01)
    assert trace.spin_rate[-1] < 1e-4 and trace.speed[-1] < 0.01


@pytest.mark.parametrize("first, goal", [({}, [500, 0, -2000]),
                                         ({"thrust": NOSE, "turn": [0, 0, 1]}, [-300, 200, 400]),
                                         ({"thrust": [1, 0, 0]}, [10, 20, 5])])
def test_goto_arrives_and_stops(tmp_path, ship, first, goal):
    trace = fly(tmp_path, [{"at": 0, **first}, {"at": 4, "goto": goal}], 90, *ship.arguments)
    assert np.linalg.norm(trace.position[-1] - goal) < 0.5
    assert trace.speed[-1] < 0.1 and trace.spin_rate[-1] < 0.01
    if not first:
        assert np.linalg.norm(trace.position, axis=1).max() < np.linalg.norm(goal) + 5


@pytest.mark.parametrize("name", ["interceptor", "gunship"])
def test_a_dampener_turns_the_velocity_onto_the_nose(tmp_path, name):
    steps = [{"at": 0, "mode": "dampener", "thrust": NOSE}, {"at": 3, "turn": [0, 1, 0]}, {"at": 5}]
    trace = fly(tmp_path, steps, 15, "--ship", name)
    nose = trace.orientation[-1].apply(NOSE)
    assert nose @ NOSE < 0.5
    assert nose @ trace.velocity[-1] / trace.speed[-1] > 0.999
    # With the nose still, the two forces keep the sum of the speed and the speed along the nose.
    kept = trace.speed[row(6)] + nose @ trace.velocity[row(6)]
    assert 2 * trace.speed[-1] == pytest.approx(kept, rel=0.01)
    assert trace.spin_rate[-1] < 1e-3


def test_dampener_mode_needs_the_part(tmp_path):
    script = write(tmp_path / "pilot.yaml", "- {at: 0}\n- {at: 1, mode: dampener}\n")
    result = run("driftyard-server", "simulate", "--scenario", "void", "--seconds", 2,
                 "--pilot", script, "--ship", "crab", "--mod", PROVING_PACK)
    assert result.returncode == 0
    assert f"{script}:2: This ship has no dampener." in result.stderr


def jets(newtons, arm):
    return [{"at": unit(place, arm), "force": unit(push, newtons)}
            for place in DIRECTIONS for push in DIRECTIONS if place[1] != push[1]]


ODD_SHIPS = {
    "inert": ([1, 1, 1], 100, {}),
    "crooked": ([1, 2, 3], 100, {"thrusters": [{"at": [0.4, 0, 1], "force": [0, 0, -1e5]}]}),
    "gnat": ([0.1, 0.1, 0.1], 1000, {"thrusters": jets(12, 0.05)}),
    "needle": ([0.05, 0.05, 100], 1000, {"thrusters": jets(100, 0.02)}),
    "mountain": ([900, 900, 900], 20000, {"thrusters": jets(1, 400)}),
    "hose": ([2, 2, 2], 500, {"thrusters": jets(5e4, 1), "dampener": {"drag": 1e9},
                              "guns": [{"at": [0, 0, -1], "speed": 10, "range": 20000,
                                        "interval": 0.02}] * 8}),
}


@pytest.mark.parametrize("name", ODD_SHIPS)
def test_an_odd_ship_never_aborts_or_gives_nan(tmp_path, name):
    size, density, functions = ODD_SHIPS[name]
    mod = Pack(materials={"stuff": {"density": density}},
               parts={"odd": {"cockpit": True, "solids": [{"box": size, "material": "stuff"}],
                              **functions}},
               ships={"odd": {"parts": [{"part": "odd", "at": [0, 0, 0]}]}}).write(tmp_path / "mod")
    steps = [{"at": 2 * index, "mode": mode, "thrust": [1, -1, -1], "turn": [1, 1, -1],
              "fire": True} for index, mode in enumerate(["assist", "dampener", "newtonian"])]
    for pilot in None, [*steps, {"at": 8, "goto": [1e9, 0, 0]}]:
        trace = fly(tmp_path, pilot, 10, "--mod", mod, "--ship", "odd", scenario="arena")
        assert np.isfinite(trace.rows).all()
