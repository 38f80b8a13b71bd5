#!/usr/bin/python3
"""Traders come and go in a saved universe on the bad line, and its memory and books are watched.

A group says goodbye or is killed, and its careers come back. It fails on a crash, a bot that is
dropped or cannot decode, books that do not balance, or memory that still grows in the second half.
"""
import argparse
import json
import random
import statistics
import subprocess
import sys
import time
from collections import Counter

from harness import BAD_LINE, Relay, command, run_json, serving
from soak import resident_mib

BOTS_A_GROUP = 4
MOST_GROWTH = 1.1


class Traders:
    def __init__(self, address, keys, chance):
        self.keys = keys
        seconds = chance.uniform(120, 480)
        self.kill_at = time.monotonic() + seconds - 5 if chance.random() < 0.3 else None
        self.process = subprocess.Popen(
            command("driftyard-bot", "--connect", address, "--count", BOTS_A_GROUP, "--career",
                    "--identity", keys, "--seconds", seconds, "--json"),
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def is_over(self, totals):
        if self.process.poll() is not None:
            tally(json.loads(self.process.communicate()[0]), totals)
            return True
        if self.kill_at and time.monotonic() > self.kill_at:
            self.kill()
            totals["killed"] += BOTS_A_GROUP
            return True
        return False


def tally(report, totals):
    totals.update({key: report[key] for key in ("joined", "dropped", "decode_errors")})
    totals["never_joined"] += BOTS_A_GROUP - report["joined"]
    for career in report["careers"]:
        totals.update({key: career[key] for key in ("trades", "missions_paid")})


def soak(server, address, options):
    """The bots' totals, and the server's memory at the end of each minute."""
    chance = random.Random(options.seed)
    groups = [Traders(address, server.data / f"bots-{i}", chance) for i in range(options.groups)]
    totals, memory = Counter(), []
    start = time.monotonic()
    try:
        while len(memory) < options.minutes and server.process.poll() is None:
            groups = [Traders(address, group.keys, chance) if group.is_over(totals) else group
                      for group in groups]
            if time.monotonic() > start + 60 * (len(memory) + 1):
                memory.append(resident_mib(server.process))
                print(f"minute {len(memory)}: {memory[-1]} MiB, {dict(totals)}", flush=True)
            time.sleep(1)
    finally:
        for group in groups:
            group.kill()
    return totals, memory


def growth(memory):
    """Of the last quarter's mean over the third's."""
    quarter = max(len(memory) // 4, 1)
    return statistics.mean(memory[-quarter:]) / statistics.mean(memory[-2 * quarter:][:quarter])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--groups", type=int, default=4, help=f"of {BOTS_A_GROUP} traders")
    parser.add_argument("--day-seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with serving("--scenario", "universe", "--seed", options.seed,
                 "--day-seconds", options.day_seconds) as server:
        with Relay(server.port, BAD_LINE, options.seed) as relay:
            totals, memory = soak(server, relay.address, options)
        if server.stop():
            sys.exit(server.log()[-3000:])
        money = run_json("driftyard-server", "check-save", "--data", server.data)["money"]
    print(f"memory grew {growth(memory):.3f} times in the last quarter; books: {money}")
    sys.exit(int(bool(totals["dropped"] or totals["decode_errors"] or not money["balances"]
                      or growth(memory) > MOST_GROWTH)))


if __name__ == "__main__":
    main()
