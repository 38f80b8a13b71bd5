"""Ship files of custom parts alone, up to the largest that the game allows."""
import itertools
import random

import yaml

CUBE = [{"box": [1, 1, 1], "material": "airframe", "fill": 0.05}]
CABIN = {"cockpit": True, "solids": CUBE}
TURNS = [[0, 0, 0], [0, 180, 0], [0, 90, 0], [0, -90, 0], [90, 0, 0], [-90, 0, 0]]


def jet(newtons):
    return {"solids": CUBE, "thrusters": [{"at": [0, 0, 0.5], "force": [0, 0, -newtons]}]}


def as_file(ship):
    return yaml.safe_dump(ship, default_flow_style=None, width=200).encode()


def rod(length, name="Rod", **keys):
    """A cabin, with a row of plain cubes behind it."""
    parts = [{"part": "cube" if n else "cabin", "at": [0, 0, n]} for n in range(length)]
    return as_file({"name": name, "parts": parts, **keys,
                    "custom_parts": {"cabin": CABIN, "cube": {"solids": CUBE}}})


def block(seed=0, kinds=8):
    """500 cubes, of which 256 are jets and 32 guns. The 203 hulls are of that many kinds."""
    chance = random.Random(seed)
    custom = {"cabin": CABIN, "jet": jet(20000),
              "gun": {"solids": CUBE, "guns": [{"at": [0, 0, -0.5], "damage": 2, "interval": 0.3}]},
              "reactor": {"solids": CUBE, "reactor": {"output": 2000000}}}
    for n in range(kinds):
        custom[f"hull-{n}"] = {"name": f"Hull {chance.getrandbits(64):x}", "kind": "hull",
                               "size": [1, 1, 1], "wall": round(chance.uniform(0.004, 0.01), 5)}
    places = sorted(itertools.product(range(10), range(5), range(10)), key=lambda at: at[2])
    guns, rest = places[:32], places[32:]
    chance.shuffle(rest)
    ids = ["cabin"] + ["jet"] * 256 + ["reactor"] * 8 + [f"hull-{n % kinds}" for n in range(203)]
    parts = [{"part": "gun", "at": list(at), "group": 1 + n % 2} for n, at in enumerate(guns)]
    parts += [{"part": id, "at": list(at), "rotate": list(TURNS[n % 6 if id == "jet" else 0]),
               "paint": [round(chance.random(), 3) for _ in range(3)]}
              for n, (id, at) in enumerate(zip(ids, rest))]
    return as_file({"name": f"Block {seed}", "parts": parts, "custom_parts": custom})
