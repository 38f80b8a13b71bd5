#!/usr/bin/python3
"""Cost against ships and players, as text and as a plot: curves.py FILE.png

It needs Debian's python3-matplotlib, and about three minutes of a quiet machine.
"""
import json
import re
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plot

from harness import command

SHIPS = [256, 1024, 4096, 10000]
PLAYERS = [16, 256, 512, 1024]
PLAYING_SECONDS = 20
TICK_MS = 1000 / 60
ENGINES = {"bullet_ms": "Bullet's physics", "tick_ms": "Our whole tick",
           "physics_ms": "Our physics", "ode_step_ms": "ODE's bare step"}


def output_of(arguments):
    text = subprocess.run(arguments, stdout=subprocess.PIPE, text=True, check=True).stdout
    print(text, flush=True)
    return text


def measure_ships(count):
    return json.loads(output_of(command("driftyard-bench", "physics", "--ships", count,
                                        "--seconds", 60, "--json")))


def measure_players(count):
    text = output_of([sys.executable, Path(__file__).with_name("players.py"), str(count),
                      str(PLAYING_SECONDS)])
    tick, publish, reading = (float(re.search(name + r" +([\d.]+)", text)[1])
                              for name in ("Tick", "publish", "Between ticks"))
    return {"The world": tick - publish, "Reading inputs": reading, "Publishing": publish}


def draw_ships(axes, runs):
    for key, label in ENGINES.items():
        axes.loglog(SHIPS, [run[key] for run in runs], marker="o", label=label)
    axes.set_xticks(SHIPS, [f"{count:,}" for count in SHIPS])
    axes.yaxis.set_major_formatter("{x:g}")
    axes.minorticks_off()
    axes.set(xlabel="Ships", ylabel="ms a tick, median")


def draw_players(axes, runs):
    axes.stackplot(PLAYERS, [[run[key] for run in runs] for key in runs[0]], labels=runs[0])
    axes.set_xticks(PLAYERS, [f"{count:,}" for count in PLAYERS])
    axes.set(xlabel="Players", ylabel="ms a tick, mean", ylim=(0, 24))


def main(path):
    figure, (left, right) = plot.subplots(1, 2, figsize=(10, 4), layout="constrained")
    draw_ships(left, [measure_ships(count) for count in SHIPS])
    draw_players(right, [measure_players(count) for count in PLAYERS])
    for axes in (left, right):
        axes.axhline(TICK_MS, color="grey", linestyle=":", label="All that a tick may take")
        axes.legend(frameon=False, loc="best")
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=100)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
