"""Missions as users write them, and the base pack's, played by the AI."""
import json
import re
import textwrap

import numpy as np
import pytest
import yaml

from programs import ROOT, run
from simulation import Trace, simulate, write

MISSIONS = ["training", "convoy", "race", "strike", "waves"]
HEAD = "ship: interceptor\nextends: mission\n"
IDLE = [{"at": 0}]
LEAD_IN = 1  # seconds before a mission starts
STATION = "{name: %s, extends: station, states: {form: {position: [%d, 0, -700]}}}"


class Played:
    """`times` has when each line of the log, such as "raiders: sent", last came."""

    def __init__(self, folder, text, seconds=60, steps=None, *arguments):
        write(folder / "mod/scenarios/own.yaml", HEAD + textwrap.dedent(text))
        pilot = write(folder / "pilot.yaml", steps) if steps else "ai"
        result = run("driftyard-server", "simulate", "--scenario", "own", "--seconds", seconds,
                     "--mod", folder / "mod", "--pilot", pilot, "--json",
                     "--trace", folder / "trace.csv", *arguments)
        assert result.returncode == 0, result.stderr
        self.outcome = json.loads(result.stdout)["outcome"]
        self.times = {news: float(time)
                      for time, news in re.findall(r"mission at (\S+) s: (.*)", result.stderr)}
        self.trace = Trace(folder / "trace.csv")


def about(seconds):
    return pytest.approx(seconds, abs=0.15)


def test_cues_follow_one_another_on_time(tmp_path):
    played = Played(tmp_path, """
        objectives:
          wait: {text: Wait, survive: 2}
          kill: {text: Kill, with: drones, destroy: drones}
          keep: {text: Keep, protect: drones, optional: true}
          never: {text: Never, after: keep, survive: 50}
          mourn: {text: Mourn, failed: keep, survive: 3}
        waves:
          drones: {entity: drone, count: 3, after: wait, delay: 1.5, distance: 800}
          spare: {entity: drone, delay: 4, unless: wait}
        triggers:
          wear: {with: drones, delay: 1, every: 1, order: damage, amount: 10, to: drones}
          notice: {hurt: drones, below: 0.5}
          echo: {after: notice, delay: 60, lose: Too slow}
        """, steps=IDLE)
    # Drones have 36 points, so the fourth blow kills them.
    assert played.times == {
        "wait: done": about(2), "drones: sent": about(3.5), "drones: gone": about(7.5),
        "kill: done": about(7.5), "keep: failed": about(7.5), "mourn: done": about(10.5),
        "game: won": about(10.5)}


def test_a_trigger_fires_as_a_ship_comes_near(tmp_path):
    played = Played(tmp_path, """
        waves:
          buoy: {entity: drone, at: [300, 0, -900]}
        triggers:
          there: {near: buoy, within: 500, win: Found it}
        """, steps=[{"at": 0, "thrust": [0, 0, -1]}])
    assert played.outcome == "won"
    distances = np.linalg.norm(played.trace.position - [300, 0, -900], axis=1)
    assert distances[-1] == pytest.approx(500, abs=5) and distances[-2] > 499


@pytest.mark.parametrize("seconds, outcome", [(40, "won"), (3, "lost")])
def test_waypoints_are_flown_in_order_within_a_time_limit(tmp_path, seconds, outcome):
    points = [[0, 0, -600], [400, 0, 0]]
    played = Played(tmp_path, f"""
        objectives:
          tour: {{text: Tour, waypoints: {points}, radius: 40, seconds: {seconds}}}
        """)
    assert played.outcome == outcome
    if outcome == "won":
        first, second = (np.linalg.norm(played.trace.position - point, axis=1) for point in points)
        assert first.min() <= 40 and second[-1] == pytest.approx(40, abs=3)
    else:
        assert played.times["tour: failed"] == about(3)


@pytest.mark.parametrize("until, outcome", [(2, "won"), (9, "lost")])
def test_protecting_ends_with_its_time_or_with_too_few(tmp_path, until, outcome):
    played = Played(tmp_path, f"""
        objectives:
          guard: {{text: Guard, protect: both, count: 1, seconds: {until}}}
        waves:
          both: {{members: [one, two]}}
        triggers:
          first: {{delay: 1, order: explode, to: one}}
          second: {{delay: 4, dismiss: two}}
        entities:
          - {{name: one, extends: drone, states: {{form: {{position: [0, 0, -500]}}}}}}
          - {{name: two, extends: drone, states: {{form: {{position: [0, 0, 500]}}}}}}
        """, steps=IDLE)
    assert played.outcome == outcome and played.times[f"game: {outcome}"] == about(min(until, 4))


@pytest.mark.parametrize("trouble, outcome", [
    ("{}", "won"), ("{delay: 5, dismiss: port}", "lost"), ("{delay: 5, dismiss: ships}", "lost")])
def test_ships_are_delivered_unless_they_or_their_port_are_gone(tmp_path, trouble, outcome):
    played = Played(tmp_path, f"""
        objectives:
          bring: {{text: Bring, deliver: ships, to: port}}
        waves:
          ships: {{entity: hauler, count: 2, at: [600, 0, 0], dock: port}}
        triggers:
          trouble: {trouble}
        entities: [{STATION % ("port", 600)}]
        """, 180, IDLE)
    assert played.outcome == outcome


def test_cargo_is_carried_in_as_many_trips_as_it_takes(tmp_path):
    def play(kilograms):
        return Played(tmp_path, f"""
            objectives:
              haul: {{text: Haul, carry: {kilograms}, pickup: mine, to: mill}}
            entities: [{STATION % ("mine", 0)}, {STATION % ("mill", 900)}]
            """, 900, None, "--ship", "freighter")

    def visits_to_the_mill(played):
        inside = np.linalg.norm(played.trace.position - [900, 0, -700], axis=1) < 60
        return np.count_nonzero(np.diff(inside.astype(int)) == 1)

    base = ROOT / "assets/base"
    parts = yaml.safe_load((base / "ships/freighter.yaml").read_text())["parts"]
    room = sum(yaml.safe_load((base / f"parts/{part['part']}.yaml").read_text()).get("hold", 0)
               for part in parts)
    for kilograms, trips in [(room, 1), (room + 1000, 2)]:
        played = play(kilograms)
        assert played.outcome == "won" and visits_to_the_mill(played) == trips


def test_a_drill_takes_the_very_controls_that_it_names(tmp_path):
    text = """
        objectives:
          drill: {text: Drill, practise: [right, newtonian, roll-left]}
        """
    right, roll = {"thrust": [1, 0, 0]}, {"turn": [0, 0, 1]}
    steps = [{"at": 0, "thrust": [-1, 1, 1], **roll}, {"at": 3, **right}, {"at": 4, **roll},
             {"at": 6, "mode": "newtonian", "turn": [1, 1, -1]}, {"at": 8, **roll}]
    assert Played(tmp_path, text, 20, steps).times["drill: done"] == about(8.8 - LEAD_IN)


def test_a_pilot_docks_with_a_moving_carrier_that_a_wave_brings(tmp_path):
    write(tmp_path / "mod/entities/ferry.yaml",
          {"extends": "carrier", "states": {"mind": {"behaviour": "hauler"}}})
    played = Played(tmp_path, """
        objectives:
          board: {text: Board, dock: ferry}
        waves:
          ferry: {entity: ferry, delay: 2, at: [0, 0, -900], route: [[0, 0, -9000]], speed: 15}
        """, 180)
    assert played.outcome == "won" and played.trace.speed[-1] > 10


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_ai_can_win(mission):
    assert any(simulate(mission, 900, "--seed", seed)["outcome"] == "won" for seed in range(1, 7))


@pytest.mark.parametrize("ship", ["gunship", "freighter"])
def test_training_can_be_passed_in_any_stock_ship(ship):
    assert simulate("training", 600, "--ship", ship)["outcome"] == "won"


def test_training_can_be_passed_with_no_guns(tmp_path):
    ship = yaml.safe_load((ROOT / "assets/base/ships/courier.yaml").read_text())
    ship["parts"] = [entry for entry in ship["parts"] if entry["part"] != "cannon-light"]
    unarmed = write(tmp_path / "unarmed.yaml", ship)
    assert simulate("training", 300, "--ship", unarmed)["outcome"] == "won"


@pytest.mark.parametrize("mission", MISSIONS[1:])
def test_a_pilot_who_does_nothing_loses(tmp_path, mission):
    idle = write(tmp_path / "idle.yaml", IDLE)
    assert any(simulate(mission, 900, "--seed", seed, "--pilot", idle)["outcome"] == "lost"
               for seed in range(1, 4))


def test_training_waits_for_an_idle_pilot_and_fails_one_who_keeps_crashing(tmp_path):
    idle = write(tmp_path / "idle.yaml", IDLE)
    assert simulate("training", 60, "--pilot", idle)["outcome"] == "open"
    training = yaml.safe_load((ROOT / "assets/base/scenarios/training.yaml").read_text())
    training["entities"].append(
        {"extends": "rock", "states": {"form": {"design": "asteroid-8", "position": [0, 0, 1500]}}})
    write(tmp_path / "mod/scenarios/training.yaml", training)
    reckless = write(tmp_path / "reckless.yaml", [{"at": 0, "thrust": [0, 0, 1]}])
    result = simulate("training", 120, "--pilot", reckless, "--mod", tmp_path / "mod")
    assert result["outcome"] == "lost"


SOUND = HEAD + """\
objectives:
  kill: {text: Kill, destroy: raiders}
waves:
  raiders: {entity: raider, count: 2}
entities: [{name: port, extends: station}]
"""


@pytest.mark.parametrize("section, entry, cause", [
    ("objectives", "{text: A, destroy: raider}", "named 'raider'; did you mean 'raiders'?"),
    ("objectives", "{text: A, dock: prot}", "did you mean 'port'?"),
    ("objectives", "{text: A, destroy: port}", "'port' has no wave or health state"),
    ("objectives", "{text: A, survive: 5, after: [kill, kil]}", "did you mean 'kill'?"),
    ("objectives", "{text: A, survive: 5, after: bad}", "can never begin"),
    ("objectives", "{text: A, survive: 5, dock: port}", "exactly one of"),
    ("objectives", "{text: A, distroy: raiders}", "did you mean 'destroy'?"),
    ("objectives", "{text: A, destroy: raiders, count: 3}", "'raiders' has only 2"),
    ("objectives", "{text: A, deliver: raiders}", "needs 'to'"),
    ("objectives", "{text: A, dock: port, until: kill}", "'until' does not go with 'dock'"),
    ("objectives", "{text: A, practise: [foward]}", "forward"),
    ("objectives", "{text: A, survive: 5, hint: Press <shot>}", "did you mean 'shoot'?"),
    ("objectives", "{text: A, survive: 5, rank: 70}", "unknown key 'rank'"),
    ("objectives", "{survive: 5}", "needs a 'text'"),
    ("waves", "{entity: radier}", "raider"),
    ("waves", "{count: 2}", "needs either 'entity'"),
    ("waves", "{members: [port, pot]}", "did you mean 'port'?"),
    ("waves", "{entity: raider, attack: hauler}", "no wave or form is named 'hauler'"),
    ("triggers", "{order: explod}", "explode"),
    ("triggers", "{failed: raiders}", "'raiders' has no objective state"),
    ("triggers", "{radio: Go now, and go fast}", "put it in quotes"),
])
def test_a_wrong_mission_is_refused_with_its_line(tmp_path, section, entry, cause):
    text = (SOUND + "triggers:\n").replace(f"{section}:\n", f"{section}:\n  bad: {entry}\n")
    write(tmp_path / "scenarios/own.yaml", text)
    line = text.splitlines().index(f"  bad: {entry}") + 1
    result = run("driftyard-tool", "check", tmp_path)
    assert result.returncode == 1
    assert cause in result.stderr.partition(f"scenarios/own.yaml:{line}: ")[2], result.stderr


@pytest.mark.parametrize("text, template, complaint", [
    (SOUND + "triggers: {port: {}}", "{}", "own.yaml:8: something else is already named 'port'"),
    (SOUND.replace("mission", "rules"), "{}", "own.yaml:4: objectives, waves and triggers need"),
    (HEAD + "waves: {late: {entity: own, delay: 500}}", "name: a", "own.yaml:1: the entity's form"),
    (HEAD + "waves: {a: {entity: own}}", "states: {form: {design: gate}, wave: {entity: own}}",
     "own.yaml:1: a wave belongs under"),
])
def test_faults_that_span_entries_are_found_before_the_mission_runs(tmp_path, text, template,
                                                                    complaint):
    write(tmp_path / "scenarios/own.yaml", text)
    write(tmp_path / "entities/own.yaml", template)
    result = run("driftyard-tool", "check", tmp_path)
    assert result.returncode == 1 and complaint in result.stderr


def test_the_example_in_the_manual_can_be_won(tmp_path):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/missions.md").read_text(), re.S)[1]
    write(tmp_path / "scenarios/rescue.yaml", example)
    assert any(simulate("rescue", 600, "--seed", seed, "--mod", tmp_path)["outcome"] == "won"
               for seed in range(3))
