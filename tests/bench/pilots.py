#!/usr/bin/python3
"""The figures of docs/flight.md and docs/pilots.md that take too long for a test.

    pilots.py voyages|knockouts|odd [COUNT]
"""
import sys
import tempfile
from pathlib import Path

import numpy as np

from harness import run_json
from odd_fighters import ODD_FIGHTERS, write_odd_fighter
from simulation import STOCK_SHIPS
from voyages import random_goal, random_voyage, stock_parts, voyage, wear


def report(name, trips):
    good = [trip for trip in trips if trip.seconds <= 90 and trip.overshoot < 30]
    refused = sum(bool(trip.excuse) for trip in trips)
    print(f"{name}: {len(good)} of {len(trips)} within the limits, {refused} said why not;",
          f"at most {max((trip.seconds for trip in good), default=0):.0f} s",
          f"and {max((trip.overshoot for trip in good), default=0):.1f} m over", flush=True)


def voyages(folder, count):
    for condition in "whole", "weak", "loaded", "damaged":
        report(condition, [random_voyage(folder / f"{condition}-{seed}", seed, condition)
                           for seed in range(count)])


def knockouts(folder, count):
    """Every part but the cockpit in turn, each in `count` directions."""
    random = np.random.default_rng(1)
    for ship in STOCK_SHIPS:
        parts = stock_parts(ship)
        everything = []
        for index in range(1, len(parts)):
            trips = [voyage(folder, ship, random_goal(random), seconds=240,
                            states=wear(len(parts), index)) for _ in range(count)]
            if any(trip.seconds > 90 or trip.overshoot >= 30 for trip in trips):
                report(f"  without part {index}, {parts[index]}", trips)
            everything += trips
        report(ship, everything)


def odd(folder, count):
    """Five duels on each of `count` seeded ships, against its twin."""
    for oddity in ODD_FIGHTERS:
        pairings = []
        for seed in range(count):
            pack = folder / f"{oddity}-{seed}"
            pairings += run_json("driftyard-server", "tournament", "--duels", 5, "--mod", pack,
                                 "--ship", write_odd_fighter(pack, oddity, seed))["pairings"]
        sides = [side for pairing in pairings for side in pairing["sides"]]
        rate = sum(side["hits"] for side in sides) / sum(side["shots"] for side in sides)
        ended = 5 * count - sum(len(pairing["unfinished"]) for pairing in pairings)
        seconds = np.mean([pairing["mean_seconds"] for pairing in pairings])
        print(f"{oddity}: {ended} of {5 * count} ended, in {seconds:.0f} s; {rate:.0%} hit")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (voyages, knockouts, odd)}
    if len(sys.argv) < 2 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        measures[sys.argv[1]](Path(scratch), int(sys.argv[2]) if len(sys.argv) > 2 else 10)
