"""`driftyard-server simulate`: its results, traces and pilot scripts."""
import numpy as np
import pytest

from programs import run
from simulation import TICK, Trace, fly, row, simulate, write

SCRIPT = """\
- {at: 0, mode: newtonian, thrust: [0, 0, -1], turn: [0.2, 0, 0], fire: true}
# Café stop.
- {at: 1.5, mode: assist, goto: [500, 0, -2000]}
"""


def attempt(*arguments):
    return run("driftyard-server", "simulate", "--scenario", "void", "--seconds", 1, *arguments)


def test_void_starts_at_rest_at_the_origin(tmp_path):
    trace = fly(tmp_path, [{"at": 0}], 1, "--ship", "freighter", "--seed", 5)
    header = (tmp_path / "trace.csv").read_text().splitlines()[0]
    assert header == "tick,id,px,py,pz,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,hull"
    assert trace.rows[:, 0].tolist() == list(range(1, 61))
    assert (trace.rows[:, 2:] == [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1]).all()


def test_a_trace_is_in_world_axes_and_exact(tmp_path):
    trace = fly(tmp_path, SCRIPT, 3)
    np.testing.assert_allclose(np.diff(trace.position, axis=0) / TICK, trace.velocity[1:],
                               atol=1e-9)
    turned = (trace.orientation[1:] * trace.orientation[:-1].inv()).as_rotvec() / TICK
    np.testing.assert_allclose(turned, trace.spin[1:], atol=0.02)
    assert trace.velocity[row(1.5), 1] > 1, "the nose rose, and the thrust with it"


def test_a_step_holds_until_the_next_and_keeps_the_mode(tmp_path):
    steps = [{"at": 1, "mode": "newtonian", "thrust": [1, 0, 0]}, {"at": 2}]
    speed = fly(tmp_path, steps, 3).speed
    assert speed[row(1)] == 0 < speed[row(1) + 1]
    assert speed[row(2) - 1] < speed[row(2)] == speed[-1]


def test_guns_fire_at_their_rate_while_the_button_is_held(tmp_path):
    script = write(tmp_path / "pilot.yaml", [{"at": 0, "fire": True}, {"at": 3}])
    result = simulate("void", 5, "--pilot", script)
    assert len(result.pop("state_hash")) == 32
    assert result == {"ticks": 300, "outcome": "open", "shots": 2 * 20, "hits": 0}


@pytest.mark.parametrize("scenario", ["void", "free-flight", "moving-targets", "duel", "arena"])
def test_the_seed_decides_the_hash(scenario):
    first, again, other = (simulate(scenario, 15, "--seed", seed) for seed in (1, 1, 2))
    assert first == again
    assert first["state_hash"] != other["state_hash"]


def test_the_seed_sets_the_start_of_a_duel(tmp_path):
    starts = []
    for seed in 1, 2:
        simulate("duel", 0.1, "--seed", seed, "--trace", tmp_path / "trace.csv")
        starts.append(Trace(tmp_path / "trace.csv").position[0])
    assert np.linalg.norm(starts[0] - starts[1]) > 100


def test_a_script_reads_the_same_as_windows_saves_it(tmp_path):
    clean = write(tmp_path / "clean.yaml", SCRIPT)
    saved = tmp_path / "my piloté.yaml"
    saved.write_text("---\n" + SCRIPT.replace("true", "True"), encoding="utf-16", newline="\r\n")
    assert simulate("void", 3, "--pilot", saved) == simulate("void", 3, "--pilot", clean)


@pytest.mark.parametrize("step, cause", [
    ("- {at: 2, thurst: [0, 0, 1]}", "thrust"),
    ("- {at: 2, thrust: [0, 0, 2]}", "1"),
    ("- {at: 2, turn: [0, .nan, 0]}", "number"),
    ("- {at: 2, mode: newtonain}", "newtonian"),
    ("- {fire: true}", "at"),
    ("- {at: 0.5}", "before"),
    ("- {at: 2, at: 3}", "at"),
    ("- {at: 2, goto: [1, 2, 3], turn: [1, 0, 0]}", "goto"),
])
def test_a_bad_script_is_refused_with_its_line(tmp_path, step, cause):
    script = write(tmp_path / "pilot.yaml", f"- {{at: 1}}\n{step}\n")
    result = attempt("--pilot", script, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr.partition(f"{script}:2: ")[2]


@pytest.mark.parametrize("arguments, status, cause", [
    (["--pilot", "missing.yaml"], 1, "missing.yaml"),
    (["--ship", "gunshp"], 1, "gunship"),
    (["--ship", "station"], 1, "station"),
    (["--scenario", "dual"], 1, "duel"),
    (["--trace", "missing/trace.csv"], 1, "missing/trace.csv"),
    (["--seconds", "soon"], 2, "--seconds"),
])
def test_a_bad_call_says_why(tmp_path, monkeypatch, arguments, status, cause):
    monkeypatch.chdir(tmp_path)
    result = attempt(*arguments)
    assert result.returncode == status
    assert cause in result.stderr
