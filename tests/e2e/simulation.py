"""Runs `driftyard-server simulate`, and reads its traces."""
import numpy as np
import yaml
from scipy.spatial.transform import Rotation

from programs import run_json

TICK = 1 / 60
STOCK_SHIPS = ["interceptor", "gunship", "freighter"]


def simulate(scenario, seconds, *arguments):
    return run_json("driftyard-server", "simulate", "--scenario", scenario, "--seconds", seconds,
                    *arguments)


def write(path, content):
    """Writes text as it is, and anything else as YAML."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else yaml.safe_dump(content)
    path.write_text(text, encoding="utf-8")
    return path


class Trace:
    """Row n is the ship after n + 1 ticks."""

    def __init__(self, path):
        self.rows = np.loadtxt(path, delimiter=",", skiprows=1, ndmin=2)
        self.position = self.rows[:, 2:5]
        self.orientation = Rotation.from_quat(self.rows[:, 5:9])
        self.velocity = self.rows[:, 9:12]
        self.spin = self.rows[:, 12:15]
        self.hull = self.rows[:, 15]
        self.speed = np.linalg.norm(self.velocity, axis=1)
        self.spin_rate = np.linalg.norm(self.spin, axis=1)
        self.own_spin = self.orientation.inv().apply(self.spin)


def fly(folder, steps, seconds, *arguments, scenario="void"):
    """Flies a pilot script, or the AI if there are no steps, and returns the Trace."""
    pilot = write(folder / "pilot.yaml", steps) if steps else "ai"
    simulate(scenario, seconds, "--pilot", pilot, "--trace", folder / "trace.csv", *arguments)
    return Trace(folder / "trace.csv")


def row(seconds):
    return round(seconds / TICK) - 1
