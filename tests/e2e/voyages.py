"""Autopilot trips on whole, loaded and damaged ships, judged from their traces alone."""
from dataclasses import dataclass

import numpy as np
import yaml

from programs import ROOT, run
from random_ships import write_pack
from simulation import TICK, Trace, write

DISTANCE = 3000


def stock_parts(ship):
    text = (ROOT / f"assets/base/ships/{ship}.yaml").read_text(encoding="utf-8")
    return [entry["part"] for entry in yaml.safe_load(text)["parts"]]


def wear(part_count, *lost):
    return {"parts": {"wear": [int(index in lost) for index in range(part_count)]}}


def try_out(folder, ship, steps, seconds, *arguments, states=None, cargo=0, entities=()):
    """Flies a script from the origin, and returns the Trace and what was logged."""
    write(folder / "mod/entities/subject.yaml",
          {"extends": "ship", "states": states or {},
           "doing": ["thrust", {"action": "load_cargo", "amount": cargo}]})
    # What breaks off goes at once, so that it cannot bump the ship.
    write(folder / "mod/entities/debris.yaml", {"states": {"lifetime": {"seconds": 0.02}}})
    write(folder / "mod/scenarios/trial.yaml",
          {"ship": ship, "states": {"launch": {"ship": "subject"}}, "entities": list(entities)})
    result = run("driftyard-server", "simulate", "--scenario", "trial", "--seconds", seconds,
                 "--pilot", write(folder / "pilot.yaml", steps), "--trace", folder / "trace.csv",
                 *arguments, "--mod", folder / "mod")
    assert result.returncode == 0, result.stderr
    return Trace(folder / "trace.csv"), result.stderr


@dataclass
class Voyage:
    seconds: float  # From when it stays within 5 m, 0.5 m/s and 0.02 rad/s; may be infinite.
    overshoot: float
    hull: float
    excuse: str

    @classmethod
    def judge(cls, trace, goal, log):
        goal = np.array(goal)
        there = ((np.linalg.norm(trace.position - goal, axis=1) < 5) & (trace.speed < 0.5)
                 & (trace.spin_rate < 0.02))
        seconds = (np.flatnonzero(~there)[-1] + 2) * TICK if there[-1] else np.inf
        beyond = (trace.position - goal) @ goal / np.linalg.norm(goal)
        return cls(seconds, max(beyond.max(), 0), trace.hull.min(), log.strip())


def random_goal(random):
    direction = random.normal(size=3)
    return (DISTANCE * direction / np.linalg.norm(direction)).tolist()


def voyage(folder, ship, goal, *arguments, seconds=90, **setup):
    """The order comes after the tick in which any damage takes effect."""
    trace, log = try_out(folder, ship, [{"at": 0.1, "goto": goal}], seconds, *arguments, **setup)
    return Voyage.judge(trace, goal, log)


def weaken(pack, ship, sideways):
    """Scales every thruster, so that the ship's worst direction gives that many m/s²."""
    figures = pack.figures(ship)
    scale = sideways * figures["mass"] / min(figures["force"].values())
    for part, _, _ in pack.placed_parts(ship):
        for thruster in part.get("thrusters", []):
            thruster["force"] = [float(newtons * scale) for newtons in thruster["force"]]


def random_voyage(folder, seed, condition):
    """A seeded lopsided ship that is "whole", "weak", "loaded" or "damaged"."""
    random = np.random.default_rng(seed)
    pack = write_pack(folder / "pack", seed, 1)
    ship, = pack.ships
    entries = pack.ships[ship]["parts"]
    setup = {}
    if condition == "weak":
        weaken(pack, ship, 4)
    elif condition == "loaded":
        setup["cargo"] = round(0.6 * pack.figures(ship)["mass"])
        pack.parts[entries[-5]["part"]]["hold"] = setup["cargo"]  # A lump, off the middle.
    elif condition == "damaged":
        with_thrusters = [index for index, entry in enumerate(entries)
                          if "thrusters" in pack.parts[entry["part"]]]
        setup["states"] = wear(len(entries), random.choice(with_thrusters))
    return voyage(folder, ship, random_goal(random), "--mod", pack.write(folder / "pack"), **setup)
