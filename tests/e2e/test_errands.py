"""An AI pilot's errands, given in a scenario's file and judged from its trace."""
import numpy as np
import pytest

from simulation import STOCK_SHIPS, Trace, simulate, write


def run_errand(folder, ship, errand, seconds, *entities):
    write(folder / "entities/runner.yaml", {"extends": "rival", "states": {"errand": errand}})
    write(folder / "scenarios/errand.yaml",
          {"ship": ship, "extends": "rules", "states": {"launch": {"ship": "runner"}},
           "entities": list(entities)})
    result = simulate("errand", seconds, "--mod", folder, "--trace", folder / "trace.csv")
    return Trace(folder / "trace.csv"), result


def placed(template, position, name=None, **form):
    return {"extends": template, "states": {"form": {"position": position, **form}},
            **({"name": name} if name else {})}


@pytest.mark.parametrize("ship", STOCK_SHIPS)
def test_it_goes_round_to_take_a_gate_the_right_way(tmp_path, ship):
    gate = np.array([300, 0, -600])
    errand = {"kind": "reach", "point": gate.tolist(), "radius": 50, "through": [0, 0, 1]}
    trace, _ = run_errand(tmp_path, ship, errand, 70)
    offset = trace.position - gate
    crossings = np.flatnonzero((offset[:-1, 2] < 0) & (offset[1:, 2] >= 0))
    assert np.linalg.norm(offset[crossings[0]]) < 30 and trace.speed[crossings[0]] > 20


def test_it_reaches_a_place_past_an_enemy_without_a_fight(tmp_path):
    errand = {"kind": "reach", "target": "rock", "radius": 200}
    trace, result = run_errand(tmp_path, "interceptor", errand, 30, placed("drone", [0, 90, -500]),
                               placed("rock", [0, 0, -2000], "rock"))
    assert np.linalg.norm(trace.position[-1] - [0, 0, -2000]) < 200 and trace.speed[-1] < 1
    assert result["shots"] == 0 and trace.hull.min() == 1


def test_it_destroys_the_one_that_it_is_sent_for_first(tmp_path):
    trace, result = run_errand(tmp_path, "interceptor", {"kind": "destroy", "target": "far"}, 60,
                               placed("drone", [0, 0, -2500]), placed("drone", [0, 0, 4000], "far"))
    assert trace.position[:, 2].argmax() < trace.position[:, 2].argmin()
    assert trace.position[:, 2].max() > 2000 and result["hits"] >= 12


def test_it_stays_with_what_it_protects(tmp_path):
    ward = placed("rock", [500, 0, 0], "ward", design="freighter", fixed=False, velocity=[40, 0, 0])
    trace, result = run_errand(tmp_path, "gunship", {"kind": "protect", "target": "ward"}, 40, ward,
                               placed("drone", [0, 0, 5000]))
    assert np.linalg.norm(trace.position[-1] - [2100, 0, 0]) < 100 and result["shots"] == 0


def test_it_docks_and_stays(tmp_path):
    trace, _ = run_errand(tmp_path, "gunship", {"kind": "dock", "target": "home"}, 70,
                          placed("station", [0, 0, 900], "home"))
    assert np.linalg.norm(trace.position[-600:] - [0, 0, 900], axis=1).max() < 30
    assert trace.hull.min() == 1


def test_it_leaves_the_hangar_that_it_is_in_to_dock_at_another(tmp_path):
    trace, _ = run_errand(tmp_path, "interceptor", {"kind": "dock", "target": "home"}, 90,
                          placed("station", [900, 0, 900], "home"),
                          placed("station", [0, 0, 0], physical=False))
    assert np.linalg.norm(trace.position[0]) < 1
    assert np.linalg.norm(trace.position[-1] - [900, 0, 900]) < 30
