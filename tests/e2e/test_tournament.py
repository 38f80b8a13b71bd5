"""`driftyard-server tournament`, and through it how the AI fights.

docs/pilots.md has the same pairings over 200 seeds.
"""
import pytest

from odd_fighters import ODD_FIGHTERS, write_odd_fighter
from programs import run, run_json
from simulation import STOCK_SHIPS, simulate


def tournament(duels, *arguments):
    return run_json("driftyard-server", "tournament", "--duels", duels, *arguments)["pairings"]


def hit_rate(*sides):
    return sum(side["hits"] for side in sides) / sum(side["shots"] for side in sides)


def test_it_plays_the_same_duels_as_simulate():
    pairing, = tournament(4, "--seed", 7)
    results = [simulate("duel", 180, "--seed", seed) for seed in range(7, 11)]
    first, second = pairing["sides"]
    assert first["wins"] == sum(result["outcome"] == "won" for result in results)
    assert first["shots"] + second["shots"] == sum(result["shots"] for result in results)
    assert pairing["mean_seconds"] == pytest.approx(
        sum(result["ticks"] for result in results) / 4 / 60, rel=1e-4)


def test_even_duels_end_and_are_even():
    pairing, = tournament(30)
    assert not pairing["unfinished"]
    assert all(side["wins"] >= 8 for side in pairing["sides"])
    assert 0.15 < hit_rate(*pairing["sides"]) < 0.7


@pytest.mark.parametrize("better, worse", [("ace", "regular"), ("regular", "rookie")])
def test_skill_tells(better, worse):
    first, second = tournament(8, "--skill", better, "--rival-skill", worse)[0]["sides"]
    assert first["wins"] > second["wins"]
    assert hit_rate(first) > hit_rate(second)


@pytest.mark.parametrize("trick", ["charger", "sniper"])
def test_a_cheap_trick_draws_fire_and_often_loses(trick):
    _, fighter = tournament(8, "--behaviour", trick)[0]["sides"]
    assert fighter["wins"] >= 3 and fighter["hits"] > 100


def test_every_stock_ship_meets_every_other():
    entries = [word for ship in STOCK_SHIPS for word in ("--ship", ship)]
    pairings = tournament(6, *entries)
    assert [[side["ship"] for side in pairing["sides"]] for pairing in pairings] == [
        ["interceptor", "gunship"], ["interceptor", "freighter"], ["gunship", "freighter"]]
    assert not any(pairing["unfinished"] for pairing in pairings)


@pytest.mark.parametrize("oddity", ODD_FIGHTERS)
def test_the_ai_fights_in_whatever_it_is_given(tmp_path, oddity):
    ship = write_odd_fighter(tmp_path, oddity, seed=5)
    pairing, = tournament(2, "--mod", tmp_path, "--ship", ship)
    assert not pairing["unfinished"]
    assert all(side["hits"] > 0 for side in pairing["sides"])


@pytest.mark.parametrize("arguments, status, cause", [
    (["--duels", "0"], 2, "--duels"),
    (["--ship", "gunshp"], 1, "gunship"),
    (["--skill", "god"], 1, "rookie, regular and ace"),
    (["--rival-behaviour", "coward"], 1, "coward"),
    (["--scenario", "void"], 1, "two ships"),
])
def test_a_wrong_call_is_explained(arguments, status, cause):
    result = run("driftyard-server", "tournament", *arguments)
    assert result.returncode == status and cause in result.stderr and not result.stdout
