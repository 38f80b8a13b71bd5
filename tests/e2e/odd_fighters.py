"""Seeded lopsided ships that are awkward to fight in."""
import numpy as np

from random_ships import write_pack

COCKPIT = 1  # Its own +y is the ship's nose.


def forward_gun(pack, ship):
    pack.parts[f"{ship}-{COCKPIT}"]["guns"][0]["direction"] = [0, 1, 0]


def broadside(pack, ship):
    pack.parts[f"{ship}-{COCKPIT}"]["guns"] = [{"at": [3, 0.5, 0], "direction": [1, 0, 0]}]


def tail_gun(pack, ship):
    del pack.parts[f"{ship}-{COCKPIT}"]["guns"]
    pack.parts[f"{ship}-0"]["guns"] = [{"at": [0, 2, 8], "direction": [0, 0, 1]}]


def turret_only(pack, ship):
    del pack.parts[f"{ship}-{COCKPIT}"]["guns"]
    pack.parts[f"{ship}-0"]["guns"] = [{"at": [0, 3, -1], "turret": {"pivot": [0, 3, 0]}}]


def no_retros(pack, ship):
    forward_gun(pack, ship)
    for part, basis, _ in pack.placed_parts(ship):
        if "thrusters" in part:
            part["thrusters"] = [
                thruster for thruster in part["thrusters"]
                if (basis @ thruster["force"])[2] < 0.5 * np.linalg.norm(thruster["force"])]


ODD_FIGHTERS = {change.__name__: change
                for change in (forward_gun, broadside, tail_gun, turret_only, no_retros)}


def write_odd_fighter(folder, oddity, seed):
    """Writes a pack of one ship, and returns the ship's id."""
    pack = write_pack(folder, seed, 1)
    ship, = pack.ships
    ODD_FIGHTERS[oddity](pack, ship)
    pack.write(folder)
    return ship
