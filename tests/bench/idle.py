#!/usr/bin/python3
"""What an empty server costs, and how fast its world runs: idle.py [SECONDS]"""
import json
import sys
import time

from harness import HTTP, Pages, serving

CASES = [["--scenario", "arena"], ["--scenario", "arena", "--bots", "64"],
         ["--scenario", "universe"], ["--scenario", "universe", "--systems", "1024"]]


def read(server):
    """Seconds of CPU in all its threads, ticks, and the time."""
    page = Pages(server).scrape()
    return page["process_cpu_seconds_total"], page["driftyard_ticks_total"], time.monotonic()


def measure(arguments, seconds):
    with serving("--seed", 1, *HTTP, *arguments) as server:
        time.sleep(2)
        before = read(server)
        time.sleep(seconds)
        cpu, ticks, span = (after - start for start, after in zip(before, read(server)))
    return {"percent_of_a_core": round(100 * cpu / span, 2), "ticks_a_second": round(ticks / span)}


if __name__ == "__main__":
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 30
    print(json.dumps({" ".join(case): measure(case, seconds) for case in CASES}, indent=2))
