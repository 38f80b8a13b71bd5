"""The base scenarios played by the AI, and entities and scenarios as users write them."""
import numpy as np
import pytest

from programs import ROOT, run
from random_ships import write_pack
from simulation import STOCK_SHIPS, TICK, Trace, fly, simulate, write


def mirror_duel(folder, ship):
    """Arguments that lay a duel between two of that ship over the base pack's."""
    duel = (ROOT / "assets/base/scenarios/duel.yaml").read_text(encoding="utf-8")
    write(folder / "scenarios/duel.yaml", duel.replace("ship: interceptor", f"ship: {ship}"))
    return "--mod", folder


def hit_rate(results):
    return sum(result["hits"] for result in results) / sum(result["shots"] for result in results)


def test_ai_duels_end_and_either_side_can_win():
    results = [simulate("duel", 180, "--seed", seed) for seed in range(12)]
    assert {result["outcome"] for result in results} == {"won", "lost"}
    assert 0.15 < hit_rate(results) < 0.7


@pytest.mark.parametrize("ship", [*STOCK_SHIPS[1:], "random-3-0"])
def test_other_ships_fight_to_the_end_too(tmp_path, ship):
    pack = write_pack(tmp_path, seed=3, count=1)
    pack.parts["random-3-0-1"]["guns"][0]["direction"] = [0, 1, 0]  # Along the nose, once placed.
    pack.write(tmp_path)
    results = [simulate("duel", 300, "--seed", seed, *mirror_duel(tmp_path, ship))
               for seed in range(2)]
    assert all(result["outcome"] != "open" for result in results)
    assert 0.15 < hit_rate(results) < 0.7


@pytest.mark.parametrize("seed", range(3))
def test_a_pilot_who_sits_still_loses_but_not_at_once(tmp_path, seed):
    result = simulate("duel", 180, "--seed", seed, "--trace", tmp_path / "trace.csv",
                      "--pilot", write(tmp_path / "still.yaml", [{"at": 0}]))
    assert result["outcome"] == "lost" and result["ticks"] * TICK > 10
    hull = Trace(tmp_path / "trace.csv").hull
    assert hull[0] == 1 and hull[-1] == 0 and (np.diff(hull) <= 0).all()


@pytest.mark.parametrize("scenario", ["targets", "moving-targets"])
@pytest.mark.parametrize("ship", STOCK_SHIPS)
def test_the_ai_clears_the_targets(scenario, ship):
    assert simulate(scenario, 300, "--ship", ship)["outcome"] == "won"


def test_the_arena_gives_a_new_ship_three_seconds_after_a_death(tmp_path):
    trace = fly(tmp_path, [{"at": 0}], 150, scenario="arena")
    death = np.flatnonzero(trace.hull == 0)[0]
    birth = death + np.flatnonzero(trace.hull[death:] == 1)[0]
    assert (birth - death) * TICK == pytest.approx(3, abs=0.05)
    assert trace.rows[birth, 1] != trace.rows[death, 1]


def test_the_ai_tours_the_belt_unharmed(tmp_path):
    trace = fly(tmp_path, None, 180, scenario="free-flight")
    assert trace.hull.min() == 1 and trace.speed.mean() > 40


def range_with(folder, entity):
    write(folder / "scenarios/range.yaml",
          {"ship": "interceptor", "extends": "rules", "entities": [entity]})
    return "--mod", folder


def test_flying_into_a_rock_hurts(tmp_path):
    rock = {"extends": "rock", "states": {"form": {"position": [0, 0, -400]}}}
    trace = fly(tmp_path, [{"at": 0, "mode": "newtonian", "thrust": [0, 0, -1]}], 6,
                *range_with(tmp_path / "mod", rock), scenario="range")
    assert trace.hull.min() < 0.9


@pytest.mark.parametrize("distance, hits", [(1790, True), (1830, False)])
def test_the_fastest_shot_hits_a_spinning_target_within_its_range(tmp_path, distance, hits):
    write(tmp_path / "parts/rifle.yaml",
          {"cockpit": True, "solids": [{"box": [1, 1, 1], "material": "steel"}],
           "guns": [{"at": [0, 0, -1], "speed": 1e6, "range": 1800, "spread": 0, "damage": 0}]})
    write(tmp_path / "ships/rifle.yaml", {"parts": [{"part": "rifle", "at": [0, 0, 0]}]})
    drone = {"extends": "drone",
             "states": {"form": {"position": [0, 0, -distance], "spin": [2, 3, 0]}}}
    result = simulate("range", 3, "--ship", "rifle", *range_with(tmp_path, drone),
                      "--pilot", write(tmp_path / "pilot.yaml", [{"at": 0, "fire": True}]))
    assert result["shots"] > 5
    assert result["hits"] == (result["shots"] if hits else 0)


@pytest.mark.parametrize("text", [
    "doing: [explode]",
    "states: {health: {max: 1}}\ndoing: [{action: damage, targets: [game], amount: 5}]",
    "states: {launch: {ship: rock, behaviour: fighter, radius: 1e6}}\nbots: 3",
    "player: rock\nstates: {launch: {bot: drone}}\nbots: 2",
    "entities: [{states: {mind: {behaviour: fighter, stance: attack}}}]",
    "entities: [{extends: station}, {extends: station, states: {form: {fixed: false}}}]",
])
def test_an_odd_scenario_runs(tmp_path, text):
    write(tmp_path / "scenarios/odd.yaml", f"ship: interceptor\n{text}\n")
    assert simulate("odd", 0.5, "--mod", tmp_path)["ticks"] == 30


SCATTER = "{states: {scatter: {entity: bad, designs: [asteroid-1], count: 3}}, doing: [scatter]}"


@pytest.mark.parametrize("entity, scenario, where, cause", [
    ("states: {helth: {}}", "", "entities", "health"),
    ("states: {health: {max: -1}}", "", "entities", "max"),
    ("states: {health: {pionts: 1}}", "", "entities", "points"),
    ("states: {form: {design: staton}}", "", "entities", "station"),
    ("extends: bad", "", "entities", "circle"),
    ("actions: [shot]", "", "entities", "shoot"),
    ("states: {mind: {behaviour: figter}}", "", "entities", "fighter"),
    ("doing: [thrust]", f"entities: [{SCATTER}]", "entities", "cannot start"),
    ("doing: [thrust]", "states: {launch: {ship: bad}}", "entities", "cannot start"),
    ("name: a", "entities: [{extends: rok}]", "scenarios", "rock"),
    ("name: a", "entities: [{states: {guns: {}}}]", "scenarios", "form"),
    ("name: a", "entities: [{states: {targeting: {target: zed}}}]", "scenarios", "zed"),
    ("name: a", "bots: many", "scenarios", "number"),
])
def test_a_bad_file_is_refused_with_its_line(tmp_path, entity, scenario, where, cause):
    write(tmp_path / "entities/bad.yaml", f"# An entity.\n{entity}\n")
    write(tmp_path / "scenarios/bad.yaml", f"ship: interceptor\n{scenario}\n")
    for result in (run("driftyard-tool", "check", tmp_path),
                   run("driftyard-server", "simulate", "--scenario", "bad", "--seconds", 1,
                       "--mod", tmp_path)):
        assert result.returncode == 1
        assert cause in result.stderr.partition(f"{where}/bad.yaml:2: ")[2], result.stderr
