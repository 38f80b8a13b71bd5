"""`goto` on ships that the game has never seen. tests/bench/pilots.py flies many more."""
import numpy as np
import pytest

from odd_fighters import write_odd_fighter
from programs import PROVING_PACK
from voyages import random_goal, random_voyage, stock_parts, voyage, wear


def assert_arrived(trip):
    assert trip.seconds < 90 and trip.overshoot < 30 and trip.hull == 1, trip


@pytest.mark.parametrize("ship", ["crab", "mule"])
@pytest.mark.parametrize("goal", [[0, 0, 3000], [0, -3000, 0], [2121, 0, -2121]])
def test_a_proving_ship_goes_three_kilometres(tmp_path, ship, goal):
    assert_arrived(voyage(tmp_path, ship, goal, "--mod", PROVING_PACK))


@pytest.mark.parametrize("condition", ["whole", "weak", "loaded", "damaged"])
@pytest.mark.parametrize("seed", range(2))
def test_a_random_ship_does_too(tmp_path, seed, condition):
    assert_arrived(random_voyage(tmp_path, seed, condition))


def test_a_ship_with_no_retro_thrusters_turns_round_to_brake(tmp_path):
    ship = write_odd_fighter(tmp_path / "pack", "no_retros", seed=1)
    assert_arrived(voyage(tmp_path, ship, [0, 0, -3000], "--mod", tmp_path / "pack"))


@pytest.mark.parametrize("ship, part", [("gunship", "gunship-engine"),
                                        ("interceptor", "interceptor-engine"),
                                        ("interceptor", "interceptor-wing"),
                                        ("interceptor", "interceptor-collar")])
def test_a_stock_ship_arrives_without_a_part(tmp_path, ship, part):
    parts = stock_parts(ship)
    goal = random_goal(np.random.default_rng(1))
    assert_arrived(voyage(tmp_path, ship, goal, states=wear(len(parts), parts.index(part))))


def test_a_full_freighter_arrives(tmp_path):
    assert_arrived(voyage(tmp_path, "freighter", [0, 0, 3000], cargo=1e9))


def test_a_ship_that_can_only_circle_the_point_stops_near_it_and_says_so(tmp_path):
    parts = stock_parts("freighter")
    rear_hub = len(parts) - 1 - parts[::-1].index("freighter-hub")
    trip = voyage(tmp_path, "freighter", [0, 0, -3000], seconds=120,
                  states=wear(len(parts), rear_hub))
    assert "as near as its thrusters can bring it" in trip.excuse


def test_a_script_is_told_why_the_autopilot_cannot(tmp_path):
    parts = stock_parts("gunship")
    wreck = wear(len(parts), parts.index("gunship-hull"))
    trip = voyage(tmp_path, "gunship", [0, 0, 900], seconds=1, states=wreck)
    assert "cannot be steered" in trip.excuse
    rock = {"extends": "rock", "states": {"form": {"position": [0, 0, 900]}}}
    trip = voyage(tmp_path, "gunship", [0, 0, 900], seconds=1, entities=[rock])
    assert "Something solid is at that point" in trip.excuse
