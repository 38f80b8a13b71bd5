#!/usr/bin/python3
"""Runs many seeds' histories against the universe's bounds, or times it at two sizes."""
import argparse
import json
import os
import re
import subprocess
import sys

from harness import BOUNDS, breaches, command, measure


def timed_history(seed, days, systems):
    """Its output, and seconds of processor time."""
    child = subprocess.Popen(command("driftyard-server", "history", "--seed", seed, "--days", days,
                                     "--systems", systems, "--json"), stdout=subprocess.PIPE)
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"seed {seed} failed with status {status}")
    return output, usage.ru_utime + usage.ru_stime


def check_seeds(options):
    rows = []
    for seed in range(options.first, options.first + options.seeds):
        output, seconds = timed_history(seed, options.days or 1000, options.systems or 256)
        rows.append(dict(measure(json.loads(output)), seconds=seconds))
        print(f"seed {seed}: {seconds:.1f} s, {breaches(rows[-1]) or 'within bounds'}", flush=True)
    print(f"\n{'':22}{'least':>9}{'most':>9}   bounds")
    for name in rows[0]:
        values = [row[name] for row in rows]
        bounds = "%.3g to %.3g" % BOUNDS[name] if name in BOUNDS else ""
        print(f"{name:22}{min(values):9.3g}{max(values):9.3g}   {bounds}")
    return not any(map(breaches, rows))


def cost_of_a_day(seed, days, systems):
    """Milliseconds of processor time, and MiB."""
    told = subprocess.run(command("driftyard-server", "history", "--seed", seed, "--days", days,
                                  "--systems", systems, "--timing"), check=True, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr
    print(told, end="", flush=True)
    return map(float, re.search(r"([\d.]+) ms a day, (\d+) MiB", told).groups())


def check_scaling(options):
    small = options.systems or 1000
    costs = [cost_of_a_day(options.first, options.days or 40, systems)
             for systems in (small, 10 * small)]
    time, memory = (large / small for small, large in zip(*costs))
    print(f"ten times the systems: {time:.1f} times the time, {memory:.1f} times the memory")
    return time <= 15 and memory <= 15


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--days", type=int, help="1000, or 40 with --scaling")
    parser.add_argument("--systems", type=int, help="256, or 1000 with --scaling")
    parser.add_argument("--scaling", action="store_true", help="time one seed at two sizes")
    options = parser.parse_args()
    sys.exit(0 if (check_scaling if options.scaling else check_seeds)(options) else 1)


if __name__ == "__main__":
    main()
