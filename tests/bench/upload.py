#!/usr/bin/python3
"""What large ships cost a fighting client on a slow, lossy line: upload.py [SECONDS]

Every four seconds a guest joins with a new ship of 500 parts, which the fighter must be sent, and
the fighter uploads another."""
import dataclasses
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from harness import BAD_LINE, Client, Party, Relay, block, command, serving

LINE = dataclasses.replace(BAD_LINE, bits_per_second=512000)
PERIOD = 4


class Timed(Client):
    """Notes how late each message comes, by its own clock against the message's tick."""

    def __init__(self, port, **options):
        super().__init__(port, **options)
        self.snapshots, self.changes = [], []

    def _on_snapshot(self, tick, *rest):
        self.snapshots.append((time.monotonic(), tick / 60))
        super()._on_snapshot(tick, *rest)

    def _on_changes(self, tick, *rest):
        self.changes.append((time.monotonic(), tick / 60))
        super()._on_changes(tick, *rest)


def lateness(arrivals):
    return np.array([came - due for came, due in arrivals])


def in_ms(seconds):
    """The median, the 99th percentile and the most."""
    return [round(1000 * each) for each in np.percentile(seconds, [50, 99, 100])]


def wait(party, seconds):
    end = time.monotonic() + seconds
    party.until(lambda: time.monotonic() > end, seconds + 1)


def measure(files, busy, bulk):
    party = Party()
    with serving("--scenario", "arena", "--bots", 16, "--seed", 1) as server, \
            Relay(server.port, LINE) as relay:
        witness = party.add(Timed(server.port, bulk=True, builds=False))
        fighter = party.add(Timed(relay.port, bulk=bulk, watching=True))
        wait(party, 12)
        for each in (witness, fighter):
            each.snapshots, each.changes = [], []
        known, guests = len(fighter.world.designs), []
        for file in files:
            if busy:
                guests.append(subprocess.Popen(
                    command("driftyard-bot", "--connect", server.address, "--ship", file,
                            "--seconds", 2 * PERIOD), stdout=subprocess.DEVNULL))
            if busy and bulk:
                fighter.offer(file.read_bytes())
            wait(party, PERIOD)
        for guest in guests:
            guest.terminate()
            guest.wait()
        party.hang_up()
    ticks = lateness(witness.snapshots)
    return {"designs_received": len(fighter.world.designs) - known,
            "uploads_answered": len(fighter.refusals),
            "snapshot_gap_ms": in_ms(np.diff([came for came, _ in fighter.snapshots])),
            "change_delay_ms": in_ms(lateness(fighter.changes) - ticks.min()),
            "tick_lateness_ms": in_ms(ticks - ticks.min())}


if __name__ == "__main__":
    seconds = float(sys.argv[1]) if sys.argv[1:] else 40
    with tempfile.TemporaryDirectory() as folder:
        ships = [Path(folder) / f"{n}.yaml" for n in range(round(seconds / PERIOD))]
        for seed, ship in enumerate(ships):
            ship.write_bytes(block(seed, kinds=40))
        for name, busy, bulk in [("no large ships", False, True), ("in bulk", True, True),
                                 ("with no bulk channel", True, False)]:
            print(json.dumps({"case": name, **measure(ships, busy, bulk)}), flush=True)
