#!/usr/bin/python3
"""Traders come and go in a saved universe on the bad line, and its memory and books are watched.

A group says goodbye or is killed, and its careers come back. It fails on a crash, a bot that is
dropped or cannot decode, books that do not balance, or memory that grows a tenth at the end.
"""
import argparse
import random
import statistics
import subprocess
import sys

from churn import Group, churn
from harness import BAD_LINE, Relay, run_json, serving

BOTS_A_GROUP = 4
MOST_GROWTH = 1.1


def traders(address, keys, chance):
    seconds = chance.uniform(120, 480)
    kill_after = seconds - 5 if chance.random() < 0.3 else None
    return Group(address, BOTS_A_GROUP, seconds, kill_after, "--career", "--identity", keys,
                 stderr=subprocess.DEVNULL)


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
    chance = random.Random(options.seed)
    with serving("--scenario", "universe", "--seed", options.seed,
                 "--day-seconds", options.day_seconds) as server:
        with Relay(server.port, BAD_LINE, options.seed) as relay:
            totals, memory = churn(
                server, options.minutes, options.groups,
                lambda place: traders(relay.address, server.data / f"bots-{place}", chance))
        if server.stop():
            sys.exit(server.log()[-3000:])
        money = run_json("driftyard-server", "check-save", "--data", server.data)["money"]
    print(f"memory grew {growth(memory):.3f} times in the last quarter; books: {money}")
    sys.exit(int(bool(totals["dropped"] or totals["decode_errors"] or not money["balances"]
                      or growth(memory) > MOST_GROWTH)))


if __name__ == "__main__":
    main()
