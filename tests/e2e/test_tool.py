"""driftyard-tool: its figures against independent ones, and its command line."""
import json
import resource

import numpy as np
import pytest
from scipy.optimize import lsq_linear

from programs import DATA, PROVING_PACK, ROOT, run, run_json
from random_ships import DIRECTIONS, Pack, write_pack

EXPECTED = json.loads((DATA / "proving-pack-expected.json").read_text())


def ship(*arguments, **options):
    return run_json("driftyard-tool", "ship", *arguments, **options)


def assert_figures(actual, expected):
    assert actual["mass"] == pytest.approx(expected["mass"], rel=1e-9)
    np.testing.assert_allclose(actual["center_of_mass"], expected["center_of_mass"], atol=1e-9)
    np.testing.assert_allclose(actual["inertia"], expected["inertia"], rtol=1e-8, atol=1e-6)
    for kind in ("force", "torque"):
        assert actual[kind] == pytest.approx(expected[kind], rel=1e-6, abs=1e-3)


@pytest.fixture(scope="module")
def random_pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("random")
    return folder, write_pack(folder, seed=7, count=8)


@pytest.mark.parametrize("name", EXPECTED)
def test_proving_ships_match_their_expected_figures(name):
    figures = ship(name, "--mod", PROVING_PACK)
    assert list(figures)[:6] == ["name", "mass", "center_of_mass", "inertia", "force", "torque"]
    assert_figures(figures, EXPECTED[name])


def test_random_ships_match_scipy(random_pack):
    folder, pack = random_pack
    for name in pack.ships:
        expected = pack.figures(name)
        assert_figures(ship(name, "--mod", folder), expected)
        assert min(expected["force"].values()) > 2 * expected["mass"], "it must be able to fly"


def allocate(folder, name, demand):
    report = ship(name, "--mod", folder, "--demand", ",".join(map(str, demand)))
    return np.array([thruster["throttle"] for thruster in report["thrusters"]])


def test_full_forward_thrust_does_not_turn_a_lopsided_ship(random_pack):
    folder, pack = random_pack
    for name in pack.ships:
        figures = pack.figures(name)
        demand = [0, 0, -figures["force"]["-z"], 0, 0, 0]
        given = pack.effects(name, figures["center_of_mass"]) @ allocate(folder, name, demand)
        assert np.linalg.norm(given[:3] - demand[:3]) < 1e-3 * -demand[2]
        assert np.linalg.norm(np.linalg.solve(figures["inertia"], given[3:])) < 1e-6


def test_a_force_out_of_reach_gets_the_nearest_that_keeps_the_torque(random_pack):
    folder, pack = random_pack
    random = np.random.default_rng(3)
    for name in pack.ships:
        effects = pack.effects(name, pack.figures(name)["center_of_mass"])
        demand = random.normal(0, [2e5] * 3 + [3e4] * 3)
        weights = np.array([1, 1, 1, 300, 300, 300]) / 1e5
        best = lsq_linear(effects * weights[:, None], demand * weights, (0, 1), "bvls", tol=1e-14)
        given = effects @ allocate(folder, name, demand)
        np.testing.assert_allclose(given[:3], (effects @ best.x)[:3], atol=500)
        np.testing.assert_allclose(given[3:], demand[3:], atol=100)


@pytest.mark.parametrize("offset, forward", [(0, 5000), (0.2, 0)])
def test_a_lone_engine_counts_only_if_it_pushes_through_the_centre(tmp_path, offset, forward):
    Pack(parts={"brick": {"cockpit": True,
                          "solids": [{"box": [1, 2, 3], "at": [0.1, 0.7, 0], "material": "foam"}],
                          "thrusters": [{"at": [0.1 + offset, 0.7, 1], "force": [0, 0, -5000]}]}},
         materials={"foam": {"density": 100}},
         ships={"brick": {"parts": [{"part": "brick", "at": [0.3, 0.1, 7]}]}}).write(tmp_path)
    nothing = dict.fromkeys(DIRECTIONS, 0)
    assert_figures(ship("brick", "--mod", tmp_path),
                   {"mass": 600, "center_of_mass": [0.4, 0.8, 7],
                    "inertia": np.diag([4 + 9, 1 + 9, 1 + 4]) * 600 / 12,
                    "force": {**nothing, "-z": forward}, "torque": nothing})


def test_a_ship_file_works_from_any_folder(tmp_path):
    (tmp_path / "my mule.yaml").write_bytes((PROVING_PACK / "ships/mule.yaml").read_bytes())
    assert_figures(ship("my mule.yaml", "--mod", PROVING_PACK, cwd=tmp_path), EXPECTED["mule"])


def test_the_table_gives_the_same_figures():
    result = run("driftyard-tool", "ship", "crab", "--mod", PROVING_PACK,
                 "--demand", "0,0,-100000,0,0,0")
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert rows[0] == "Möwe crab"
    assert "Mass 8683.375 kg" in rows
    assert "-z forward 238.33 27.45" in rows
    assert "Force given 0.000 0.000 -100.000 kN" in rows


@pytest.mark.parametrize("pack", [PROVING_PACK, ROOT / "assets/base"], ids=["proving", "base"])
def test_check_passes_good_packs_quietly(pack):
    result = run("driftyard-tool", "check", pack)
    assert (result.returncode, result.stderr) == (0, "")
    assert "ok" in result.stdout


def test_check_starts_every_scenario_within_a_gibibyte_of_addresses():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    result = run("driftyard-tool", "check", PROVING_PACK, preexec_fn=limit)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("arguments, status, message", [
    (["--help"], 0, "check PACK"),
    (["ship", "--help"], 0, "--json"),
    (["check", "--version"], 0, "driftyard-tool 0."),
    ([], 2, "give a command"),
    (["shop"], 2, "did you mean 'ship'"),
    (["ship"], 2, "give one ship"),
    (["ship", "a", "b"], 2, "give one ship"),
    (["ship", "gunship", "--jsn"], 2, "did you mean '--json'"),
    (["ship", "gunship", "--demand", "1,2,3"], 2, "six numbers"),
    (["check"], 2, "give one pack"),
    (["ship", "gunshop", "--json"], 1, "did you mean 'gunship'"),
    (["ship", "missing.yaml"], 1, "missing.yaml: cannot open"),
    (["ship", "gunship", "--mod", "missing"], 1, "missing: cannot open the pack"),
    (["check", PROVING_PACK / "ships/crab.yaml"], 1, "neither a folder nor a zip"),
    (["check", PROVING_PACK / "ships"], 1, "not a pack"),
])
def test_command_line(arguments, status, message):
    result = run("driftyard-tool", *arguments)
    assert result.returncode == status
    assert message in (result.stderr if status else result.stdout)
    assert (result.stdout if status else result.stderr) == ""
