#!/usr/bin/python3
"""How hard each mission is: the share of seeds that the AI wins, and that an idle pilot does."""
import argparse
import statistics
import tempfile
from pathlib import Path

from harness import run_json

MISSIONS = ["training", "convoy", "race", "strike", "waves"]


def play(mission, seed, seconds, more):
    return run_json("driftyard-server", "simulate", "--scenario", mission, "--seconds", seconds,
                    "--seed", seed, *more)


def summarise(results):
    parts = []
    for outcome in ("won", "lost", "open"):
        times = [result["ticks"] / 60 for result in results if result["outcome"] == outcome]
        if times:
            parts.append(f"{len(times)} {outcome} (median {statistics.median(times):.0f} s, "
                         f"most {max(times):.0f} s)")
    return ", ".join(parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__,
                                     epilog="Other options go to `driftyard-server simulate`.")
    parser.add_argument("--missions", nargs="+", default=MISSIONS)
    parser.add_argument("--pilots", nargs="+", choices=["ai", "idle"], default=["ai", "idle"])
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=900)
    arguments, more = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        pilots = {"ai": "ai", "idle": Path(folder) / "idle.yaml"}
        pilots["idle"].write_text("[{at: 0}]\n")
        for mission in arguments.missions:
            for pilot in arguments.pilots:
                results = [play(mission, seed, arguments.seconds, ["--pilot", pilots[pilot], *more])
                           for seed in range(1, arguments.seeds + 1)]
                print(f"{mission:9} {pilot:5} {summarise(results)}", flush=True)


if __name__ == "__main__":
    main()
