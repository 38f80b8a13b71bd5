#!/usr/bin/python3
"""64 bots come and go on the bad line, and the server's memory is watched: soak.py [MINUTES [SEED]]

Half of the groups say goodbye, and half are killed, so that their seats are kept and then expire.
With DRIFTYARD_BIN set to a sanitizer build, a leak at exit fails it too.
"""
import random
import sys

from churn import Group, churn
from harness import BAD_LINE, Relay, serving

GROUPS, BOTS_A_GROUP = 8, 8


def fighters(address, chance):
    seconds = chance.uniform(15, 75)
    kill_after = seconds - 2 if chance.random() < 0.5 else None
    return Group(address, BOTS_A_GROUP, seconds, kill_after,
                 "--ship", chance.choice(["interceptor", "gunship"]))


def main(minutes=20, seed=1):
    chance = random.Random(seed)
    with serving("--bots", 0, "--max-players", 256, "--seed", seed) as server:
        with Relay(server.port, BAD_LINE, seed) as relay:
            totals, _ = churn(server, minutes, GROUPS, lambda _: fighters(relay.address, chance))
        status = server.stop()
        print(server.log()[-3000:] if status else "the server ended cleanly")
    return int(bool(status or totals["dropped"] or totals["decode_errors"]))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
