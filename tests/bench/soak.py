#!/usr/bin/python3
"""64 bots come and go on the bad line, and the server's memory is watched: soak.py [MINUTES [SEED]]

Half of the groups say goodbye, and half are killed, so that their seats are kept and then expire.
With DRIFTYARD_BIN set to a sanitizer build, a leak at exit fails it too.
"""
import json
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from harness import BAD_LINE, Relay, command, serving

GROUPS, BOTS_A_GROUP = 8, 8


def resident_mib(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return round(pages * 4096 / 2 ** 20, 1)


class Group:
    def __init__(self, address, chance):
        seconds = chance.uniform(15, 75)
        self.kill_at = time.monotonic() + seconds - 2 if chance.random() < 0.5 else None
        self.process = subprocess.Popen(
            command("driftyard-bot", "--connect", address, "--count", BOTS_A_GROUP, "--json",
                    "--seconds", seconds, "--ship", chance.choice(["interceptor", "gunship"])),
            stdout=subprocess.PIPE, text=True)

    def is_over(self, totals):
        if self.kill_at and time.monotonic() > self.kill_at and self.process.poll() is None:
            self.process.kill()
            self.process.communicate()
            totals["killed"] += BOTS_A_GROUP
            return True
        if self.process.poll() is None:
            return False
        report = json.loads(self.process.communicate()[0])
        totals.update({key: report[key] for key in ("joined", "dropped", "decode_errors")})
        totals["never_joined"] += BOTS_A_GROUP - report["joined"]
        return True


def soak(server, relay, minutes, chance):
    totals = Counter()
    groups = []
    start = time.monotonic()
    try:
        for minute in range(1, minutes + 1):
            while time.monotonic() < start + 60 * minute and server.process.poll() is None:
                groups = [group for group in groups if not group.is_over(totals)]
                if len(groups) < GROUPS:
                    groups.append(Group(relay.address, chance))
                time.sleep(0.3)
            print(f"minute {minute}: {resident_mib(server.process)} MiB, {dict(totals)}",
                  flush=True)
    finally:
        for group in groups:
            group.process.kill()
            group.process.communicate()
    return totals


def main(minutes=20, seed=1):
    with serving("--bots", 0, "--max-players", 256, "--seed", seed) as server:
        with Relay(server.port, BAD_LINE, seed) as relay:
            totals = soak(server, relay, minutes, random.Random(seed))
        status = server.stop()
        print(server.log()[-3000:] if status else "the server ended cleanly")
    return int(bool(status or totals["dropped"] or totals["decode_errors"]))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
