"""Seeded random lopsided ships that can fly, and their figures worked out without the game.

    pack = write_pack(folder, seed=1, count=5)      # then: --mod folder --ship ID
    for ship_id in pack.ships:
        pack.figures(ship_id)["force"]["-z"]

Run as a program, it writes such a pack: random_ships.py FOLDER [SEED [COUNT]].
"""
import itertools
import sys
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import linprog
from scipy.spatial import Delaunay
from scipy.spatial.transform import Rotation

DIRECTIONS = ["+x", "-x", "+y", "-y", "+z", "-z"]
POD = 0.5


@dataclass
class Pack:
    """Content files as dictionaries, by id."""
    materials: dict = field(default_factory=dict)
    parts: dict = field(default_factory=dict)
    ships: dict = field(default_factory=dict)

    def write(self, folder):
        for kind, files in vars(self).items():
            (folder / kind).mkdir(parents=True, exist_ok=True)
            for name, content in files.items():
                text = yaml.safe_dump(content, default_flow_style=None, allow_unicode=True)
                (folder / kind / f"{name}.yaml").write_text(text, encoding="utf-8")
        return folder

    def placed_parts(self, ship_id):
        """Yields each part with its basis and position."""
        for entry in self.ships[ship_id]["parts"]:
            turn = Rotation.from_euler("xyz", entry.get("rotate", [0, 0, 0]), degrees=True)
            mirror = np.diag([-1 if entry.get("mirror") else 1, 1, 1])
            yield (self.parts[entry["part"]], turn.as_matrix() @ mirror,
                   np.array(entry.get("at", [0, 0, 0])))

    def mass_points(self, ship_id):
        """Point masses with the ship's exact moments: Gauss points of the solids' tetrahedra."""
        weights = np.full((4, 4), (5 - 5 ** 0.5) / 20) + np.eye(4) / 5 ** 0.5
        masses, places = [], []
        for part, basis, at in self.placed_parts(ship_id):
            for solid in part["solids"]:
                points = solid_points(solid) @ basis.T + at
                density = self.materials[solid["material"]]["density"] * solid.get("fill", 1)
                for corners in points[Delaunay(points).simplices]:
                    volume = abs(np.linalg.det(corners[1:] - corners[0])) / 6
                    masses += [density * volume / 4] * 4
                    places += list(weights @ corners)
        return np.array(masses), np.array(places)

    def effects(self, ship_id, center):
        """A column of force and torque for each thruster."""
        columns = []
        for part, basis, at in self.placed_parts(ship_id):
            for thruster in part.get("thrusters", []):
                force = basis @ thruster["force"]
                columns.append([*force, *np.cross(basis @ thruster["at"] + at - center, force)])
        return np.array(columns).reshape(-1, 6).T

    def figures(self, ship_id):
        """What `driftyard-tool ship --json` should say."""
        masses, places = self.mass_points(ship_id)
        center = masses @ places / masses.sum()
        second = (places - center).T * masses @ (places - center)
        effects = self.effects(ship_id, center)
        return {"mass": masses.sum(), "center_of_mass": center,
                "inertia": np.trace(second) * np.eye(3) - second,
                "force": authority(effects, 0), "torque": authority(effects, 3)}


def solid_points(solid):
    if "box" in solid:
        points = np.array(list(itertools.product((-0.5, 0.5), repeat=3))) * solid["box"]
    else:
        points = np.array(solid["points"])
    return points + solid.get("at", [0, 0, 0])


def authority(effects, first_row):
    figures = {}
    for index, direction in enumerate(DIRECTIONS):
        row = first_row + index // 2
        sign = -1 if index % 2 else 1
        best = linprog(-sign * effects[row] / 1e4, A_eq=np.delete(effects, row, 0) / 1e4,
                       b_eq=np.zeros(5), bounds=(0, 1))
        figures[direction] = -best.fun * 1e4
    return figures


def rounded(values, digits=2):
    return np.round(values, digits).tolist()


def lump(random, material):
    """An uneven solid standing on a flat base at y = 0."""
    base = [[x * random.uniform(0.2, 0.45), 0, z * random.uniform(0.2, 0.45)]
            for x, z in itertools.product((-1, 1), repeat=2)]
    top = random.uniform([-0.4, 0.2, -0.4], [0.4, 0.9, 0.4], (random.integers(1, 12), 3))
    return {"points": rounded([*base, *top]), "material": material,
            "fill": rounded(random.uniform(0.2, 0.8))}


def pod(random, material):
    """A cube with a slightly crooked thruster for each direction."""
    pushes = np.vstack([np.eye(3), -np.eye(3)]) + random.normal(0, 0.05, (6, 3))
    return {"solids": [{"box": [POD] * 3, "material": material, "fill": 0.1}],
            "thrusters": [{"at": rounded(-push * POD / 2),
                           "force": rounded(push * random.uniform(15e3, 35e3), 0)}
                          for push in pushes]}


def add_ship(pack, name, random):
    light, heavy = f"{name}-light", f"{name}-heavy"
    pack.materials[light] = {"density": rounded(random.uniform(1500, 3000))}
    pack.materials[heavy] = {"density": rounded(random.uniform(6000, 11000))}
    x, y, z = rounded(random.uniform([1.2, 0.6, 3], [2.2, 1, 5]))
    entries = []

    def place(part, at, **placement):
        part_id = f"{name}-{len(entries)}"
        pack.parts[part_id] = part
        entries.append({"part": part_id, "at": rounded(at), **placement})

    place({"solids": [{"box": [2 * x, 2 * y, 2 * z], "material": light, "fill": 0.06}]}, [0, 0, 0])
    place({"cockpit": True, "solids": [lump(random, light)], "guns": [{"at": [0, 1, 0]}]},
          [random.uniform(-0.5, 0.5), 0, -z], rotate=[-90, 0, rounded(random.uniform(0, 360))])
    for side in (-1, 1)[:random.integers(1, 3)]:
        place({"solids": [{"box": [0.9, 0.9, 2], "at": [0, 0, 1], "material": heavy, "fill": 0.05}],
               "thrusters": [{"at": [0, 0, 2], "force": [0, 0, -round(random.uniform(6e4, 2e5))]}]},
              [side * random.uniform(0.5, x - 0.3), random.uniform(-0.3, 0.3), z])
    for slot in range(random.integers(1, 4)):
        place({"solids": [lump(random, heavy)]}, [random.uniform(-x, x) * 0.7, y, 1.7 * (slot - 1)],
              rotate=[0, rounded(random.uniform(0, 360)), 0], mirror=bool(random.integers(2)))
    for side, end in itertools.product((-1, 1), repeat=2):
        at = [side * (x + POD / 2), side * end * random.uniform(0.2, y),
              end * random.uniform(0.7, 0.95) * z]
        place(pod(random, heavy), at, rotate=(90 * random.integers(0, 4, 3)).tolist(),
              mirror=bool(random.integers(2)))
    pack.ships[name] = {"name": name.title(), "parts": entries}


def write_pack(folder, seed=1, count=5):
    """Writes `count` ships, with the ids random-SEED-0 and so on, and returns the Pack."""
    pack = Pack()
    for index in range(count):
        add_ship(pack, f"random-{seed}-{index}", np.random.default_rng([seed, index]))
    pack.write(Path(folder))
    return pack


if __name__ == "__main__":
    print("\n".join(write_pack(sys.argv[1], *map(int, sys.argv[2:])).ships))
