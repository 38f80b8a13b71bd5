#!/usr/bin/python3
"""What a dedicated server costs its machine: sizing.py [SECONDS [PART_OF_A_CASE'S_NAME]]

Prints the table in docs/operators.md. Each case is watched for SECONDS, once its bots have joined.
"""
import subprocess
import sys
import time

from harness import HTTP, Pages, command, serving
from usage import MIB, peak_bytes, written_bytes

SETTLING_SECONDS = 8
UNIVERSE = ["--scenario", "universe"]
# The name, the server's flags, how many players, and the bots' flags.
CASES = [
    ("Arena, empty", [], 0, []),
    ("Arena, 16 players", [], 16, []),
    ("Arena, 64 players", [], 64, []),
    ("Universe, empty", UNIVERSE, 0, []),
    ("Universe, 16 players", UNIVERSE, 16, ["--career"]),
    ("Universe, 64 players", UNIVERSE, 64, ["--career"]),
]
COLUMNS = ["Server", "CPU, % of a core", "Peak memory, MiB", "Out, Mbit/s", "In, Mbit/s",
           "Out, GB an hour", "Written to disk, kB/s", "Data folder, MB"]


def sample(server):
    metrics = Pages(server).scrape()
    return {"time": time.monotonic(), "written": written_bytes(server.process),
            **{name.removeprefix("driftyard_"): value for name, value in metrics.items()}}


def watch(server, players, seconds):
    time.sleep(SETTLING_SECONDS)
    first = sample(server)
    time.sleep(seconds)
    last = sample(server)
    assert first["players"] == last["players"] == players, "the bots were not all there"
    rate = {name: (last[name] - first[name]) / (last["time"] - first["time"]) for name in first}
    if players and rate["ticks_total"] < 59:
        print(f"The next row is too low: the machine managed only {rate['ticks_total']:.0f} ticks "
              "a second.", file=sys.stderr)
    return [f"{100 * rate['process_cpu_seconds_total']:.1f}",
            f"{peak_bytes(server.process) / MIB:.0f}",
            f"{rate['sent_bytes_total'] * 8 / 1e6:.2f}",
            f"{rate['received_bytes_total'] * 8 / 1e6:.2f}",
            f"{rate['sent_bytes_total'] * 3600 / 1e9:.2f}",
            f"{rate['written'] / 1e3:.0f}",
            f"{sum(file.stat().st_size for file in server.data.rglob('*')) / 1e6:.1f}"]


def measure(flags, players, bot_flags, seconds):
    with serving("--seed", 1, *HTTP, *flags) as server:
        if not players:
            return watch(server, players, seconds)
        bots = command("driftyard-bot", "--connect", server.address, "--count", players,
                       "--seconds", SETTLING_SECONDS + seconds + 2, *bot_flags)
        with subprocess.Popen(bots, stdout=subprocess.DEVNULL):
            return watch(server, players, seconds)


def print_row(cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def main(seconds="60", wanted=""):
    print_row(COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    for name, *case in CASES:
        if wanted.lower() in name.lower():
            print_row([name, *measure(*case, float(seconds))])


if __name__ == "__main__":
    main(*sys.argv[1:])
