"""The base pack's building parts, and the ships that are made of them."""
import itertools

import pytest
import yaml

from programs import ROOT, run_json
from simulation import write
from voyages import voyage

BUILT_SHIPS = ["courier", "prospector", "corvette"]
SIZES = {"small": 1, "medium": 2, "large": 3}
# The families of parts that go end to end, and where each begins and ends along Z.
LENGTHS = {
    "body": lambda width: (-width, width),
    "ring": lambda width: (-width / 4, width / 4),
    "collar": lambda width: (-width / 4, width / 4),
    "cube": lambda width: (-width / 2, width / 2),
    "hold": lambda width: {1: (-1, 1), 2: (-1.75, 1.75), 3: (-3, 3)}[width],
}


def figures(folder, parts):
    return run_json("driftyard-tool", "ship", write(folder / "ship.yaml", {"parts": parts}))


def first_ship(size, cluster_places):
    """A cockpit, a fuselage, an engine and two pairs of clusters."""
    width = SIZES[size]
    return [{"part": f"cockpit-{size}", "at": [0, 0, -width]}, {"part": f"body-{size}"},
            {"part": f"engine-{size}", "at": [0, 0, width]},
            *({"part": f"cluster-{size}", "at": [side * width / 2, 0, z * width],
               "rotate": [0, 0, -90 * side], "mirror": side < 0}
              for side in (1, -1) for z in cluster_places)]


def assert_flies_well(ship):
    for load in "empty", "loaded":
        assert not [w["text"] for w in ship[load]["warnings"] if w["severity"] != "note"]
        for name, direction in ship[load]["directions"].items():
            assert direction["acceleration"] > (2 if "turn_rate" in direction else 9), name


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("places", [(-0.75, 0.75), (-1.25, 1.25), (-0.5, 1.25)])
def test_seven_parts_fly_well_in_all_twelve_directions(tmp_path, size, places):
    assert_flies_well(figures(tmp_path, first_ship(size, places)))


@pytest.mark.parametrize("size", SIZES)
def test_the_parts_of_a_size_join_end_to_end_on_the_grid(tmp_path, size):
    parts = [{"part": f"cockpit-{size}"}]
    end = 0
    for family, extent in LENGTHS.items():
        front, back = extent(SIZES[size])
        parts.append({"part": f"{family}-{size}", "at": [0, 0, end - front]})
        end += back - front
    assert figures(tmp_path, [*parts, {"part": f"engine-{size}", "at": [0, 0, end]}])["mass"] > 0


def test_every_part_of_a_stock_ship_has_a_shelf_and_a_description():
    base = ROOT / "assets/base"
    ships = [yaml.safe_load(path.read_text()) for path in (base / "ships").glob("*.yaml")]
    for name in {entry["part"] for entry in itertools.chain(*(ship["parts"] for ship in ships))}:
        part = yaml.safe_load((base / f"parts/{name}.yaml").read_text())
        assert part["category"] and part["description"], name


@pytest.mark.parametrize("ship", BUILT_SHIPS)
def test_a_built_ship_has_no_warnings_and_arrives_with_full_holds(tmp_path, ship):
    result = run_json("driftyard-tool", "ship", ship)
    assert_flies_well(result)
    assert not result["empty"]["warnings"] and not result["loaded"]["warnings"]
    trip = voyage(tmp_path, ship, [2121, 0, 2121], cargo=1e9)
    assert trip.seconds < 60 and trip.overshoot < 30 and trip.hull == 1, trip


@pytest.mark.parametrize("better, worse", [("corvette", "gunship"), ("gunship", "prospector"),
                                           ("prospector", "courier")])
def test_the_ai_fights_in_them_and_the_warship_wins(better, worse):
    pairing, = run_json("driftyard-server", "tournament", "--duels", 5, "--ship", better,
                        "--ship", worse)["pairings"]
    first, second = pairing["sides"]
    assert not pairing["unfinished"] and first["wins"] > second["wins"] and second["hits"] > 0
