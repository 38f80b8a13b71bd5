"""Equipment in part files: what driftyard-tool shows, and what it refuses."""
import pytest

from programs import DATA, run, run_json
from simulation import write

ARMOURY = DATA / "armoury-pack"
BODY = "cockpit: true\nsolids: [{box: [2, 2, 2], material: steel, fill: 0.1}]\n"


def show(folder, equipment):
    write(folder / "parts" / "pod.yaml", BODY + equipment)
    write(folder / "ships" / "pod.yaml", "parts: [{part: pod}]")
    return run("driftyard-tool", "ship", "pod", "--mod", folder)


def test_the_tool_adds_up_the_equipment():
    report = run_json("driftyard-tool", "ship", "gunner", "--mod", ARMOURY)
    assert report["mass"] == pytest.approx(7850 * (8 * 0.05 + 4 * 0.02) + 200)
    assert report["equipment"] == {
        "reactor_watts": 3e6, "shield_points": 100, "shield_recharge": pytest.approx(10),
        "rounds": 200, "missiles": 0, "decoys": 0, "stores_mass": 200,
        "guns": [{"part": "test-cannon", "kind": "cannon", "turret": False, "range": 1800,
                  "points_per_second": pytest.approx(60), "watts": 0, "rounds": 200}]}


def test_a_beam_is_shown_by_the_second():
    beam, = run_json("driftyard-tool", "ship", "burner", "--mod", ARMOURY)["equipment"]["guns"]
    assert (beam["points_per_second"], beam["watts"]) == pytest.approx((60, 3e6))


@pytest.mark.parametrize("equipment, warning", [
    ("guns: [{ammunition: slug}]", "no magazine holds 'slug'"),
    ("guns: [{kind: beam, energy: 1000}]", "needs energy, and there is no reactor"),
    ("shield: {points: 10}", "will not recharge"),
])
def test_the_tool_says_what_will_not_work(tmp_path, equipment, warning):
    result = show(tmp_path, equipment)
    assert result.returncode == 0 and warning in result.stdout


@pytest.mark.parametrize("equipment, cause", [
    ("hold: 100\nmagazine: {ammunition: slug, count: 1, mass: 1}", "only one of"),
    ("missiles: {count: 1, mass: 60}\ndecoys: {count: 1, mass: 3}", "only one of"),
    ("magazine: {count: 1, mass: 1}", "ammunition"),
    ("missiles: {count: 1.5, mass: 60}", "count"),
    ("missiles: {count: 1000000, mass: 1000000}", "over the limit"),
    ("reactor: {ouptut: 5}", "output"),
    ("shield: {points: -1}", "points"),
    ("guns: [{kind: laser}]", "beam"),
    ("guns: [{kind: beam, speed: 100}]", "a beam has no 'speed'"),
    ("guns: [{turret: {up: [0, 1, 1]}}]", "square to"),
    ("guns: [{turret: {up: [0, 0, 0]}}]", "may not be zero"),
    ("model: [{box: [1, 1, 1], joint: yaw}]", "no gun has a 'turret'"),
])
def test_bad_equipment_is_refused_with_its_place_and_cause(tmp_path, equipment, cause):
    result = show(tmp_path, equipment)
    assert result.returncode == 1
    assert "pod.yaml:" in result.stderr and cause in result.stderr
