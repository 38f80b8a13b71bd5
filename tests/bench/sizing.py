#!/usr/bin/python3
"""What a dedicated server costs its machine: sizing.py [SECONDS [PART_OF_A_CASE'S_NAME]]

Prints the table in docs/operators.md. Each case is watched for SECONDS, once its bots have joined.
"""
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

from harness import command, serving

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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def process_figure(pid, file, name):
    return int(re.search(rf"^{name}:\s*(\d+)", Path(f"/proc/{pid}/{file}").read_text(), re.M)[1])


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def sample(pid, http):
    with urllib.request.urlopen(f"http://{http}/metrics") as reply:
        metrics = re.findall(r"^driftyard_(\w+) (\S+)$", reply.read().decode(), re.M)
    return {"time": time.monotonic(), "cpu": cpu_seconds(pid),
            "written": process_figure(pid, "io", "write_bytes"),
            **{name: float(value) for name, value in metrics}}


def watch(server, http, players, seconds):
    time.sleep(SETTLING_SECONDS)
    first = sample(server.process.pid, http)
    time.sleep(seconds)
    last = sample(server.process.pid, http)
    assert first["players"] == last["players"] == players, "the bots were not all there"
    rate = {name: (last[name] - first[name]) / (last["time"] - first["time"]) for name in first}
    if players and rate["ticks_total"] < 59:
        print(f"The next row is too low: the machine managed only {rate['ticks_total']:.0f} ticks "
              "a second.", file=sys.stderr)
    return [f"{100 * rate['cpu']:.1f}",
            f"{process_figure(server.process.pid, 'status', 'VmHWM') / 1024:.0f}",
            f"{rate['sent_bytes_total'] * 8 / 1e6:.2f}",
            f"{rate['received_bytes_total'] * 8 / 1e6:.2f}",
            f"{rate['sent_bytes_total'] * 3600 / 1e9:.2f}",
            f"{rate['written'] / 1e3:.0f}",
            f"{sum(file.stat().st_size for file in server.data.rglob('*')) / 1e6:.1f}"]


def measure(flags, players, bot_flags, seconds):
    http = f"127.0.0.1:{free_port()}"
    with serving("--seed", 1, "--http", http, *flags) as server:
        if not players:
            return watch(server, http, players, seconds)
        bots = command("driftyard-bot", "--connect", server.address, "--count", players,
                       "--seconds", SETTLING_SECONDS + seconds + 2, *bot_flags)
        with subprocess.Popen(bots, stdout=subprocess.DEVNULL):
            return watch(server, http, players, seconds)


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
