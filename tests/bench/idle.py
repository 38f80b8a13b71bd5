#!/usr/bin/python3
"""What an empty server costs, and how fast its world runs: idle.py [SECONDS]"""
import json
import re
import sys
import time
import urllib.request
from pathlib import Path

from harness import serving

CASES = [["--scenario", "arena"], ["--scenario", "arena", "--bots", "64"],
         ["--scenario", "universe"], ["--scenario", "universe", "--systems", "1024"]]


def read(server):
    """Seconds of CPU in all its threads, ticks, and the time."""
    address = re.search(r'http_listening address="(.*?)"', server.log())[1]
    page = urllib.request.urlopen(f"http://{address}/metrics").read().decode()
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return (sum(int(each.read_text().split()[0]) for each in threads) / 1e9,
            float(re.search(r"^driftyard_ticks_total (\S+)", page, re.M)[1]), time.monotonic())


def measure(arguments, seconds):
    with serving("--seed", 1, "--http", "127.0.0.1:0", *arguments) as server:
        time.sleep(2)
        before = read(server)
        time.sleep(seconds)
        cpu, ticks, span = (after - start for start, after in zip(before, read(server)))
    return {"percent_of_a_core": round(100 * cpu / span, 2), "ticks_a_second": round(ticks / span)}


if __name__ == "__main__":
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 30
    print(json.dumps({" ".join(case): measure(case, seconds) for case in CASES}, indent=2))
