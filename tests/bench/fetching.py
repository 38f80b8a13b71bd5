#!/usr/bin/python3
"""What downloads cost those who are playing: fetching.py [JOINERS]. It compares three spells of one
server, as a player sees them: with nobody joining, with one who fetches, and with many."""
import sys
import tempfile
import time
from pathlib import Path

from harness import HTTP, Client, Holdings, Pages, Party, base_files, serving, write_mod

SECONDS = 6


def processor_seconds(server):
    return Pages(server).scrape()["process_cpu_seconds_total"]


def spell(server, party, player, count):
    joiners = [party.add(Client(server.port, holdings=Holdings(base_files())))
               for _ in range(count)]
    party.until(lambda: all(joiner.holdings.manifests for joiner in joiners))
    snapshots, tick = len(player.snapshot_times), player.world.tick
    fetched = sum(joiner.holdings.received for joiner in joiners)
    used, end = processor_seconds(server), time.monotonic() + SECONDS
    party.until(lambda: time.monotonic() > end)
    times = player.snapshot_times[snapshots:]
    fetched = sum(joiner.holdings.received for joiner in joiners) - fetched
    print(f"{count:7} {(player.world.tick - tick) / SECONDS:7.1f} {len(times) / SECONDS:11.1f}"
          f" {1000 * max(b - a for a, b in zip(times, times[1:])):14.0f}"
          f" {100 * (processor_seconds(server) - used) / SECONDS:12.1f}"
          f" {fetched / SECONDS / 1000:12.0f}")
    for joiner in joiners:
        joiner.leave()
        party.drop(joiner)


class Player(Client):
    snapshot_times = []

    def _on_snapshot(self, *elements):
        self.snapshot_times.append(time.monotonic())
        super()._on_snapshot(*elements)


def main():
    with tempfile.TemporaryDirectory() as folder:
        write_mod(Path(folder), ballast=8 << 20)
        with serving("--mod", folder, "--scenario", "arena", *HTTP) as server:
            party = Party()
            player = party.add(Player(server.port, watching=True))
            party.until(lambda: player.snapshot_times)
            print("joiners ticks/s snapshots/s longest gap ms server CPU % fetched kB/s")
            for count in (0, 1, int(sys.argv[1]) if sys.argv[1:] else 16):
                spell(server, party, player, count)


if __name__ == "__main__":
    main()
