"""Groups of bots that come and go, for the soaks."""
import json
import subprocess
import time
from collections import Counter

from harness import command
from usage import MIB, resident_bytes


class Group:
    """One process of bots. They say goodbye after `seconds`, or are killed after `kill_after`.
    Those that are killed make no report, so their drops and errors are not counted."""

    def __init__(self, address, count, seconds, kill_after, *flags, stderr=None):
        self.count = count
        self.kill_at = time.monotonic() + kill_after if kill_after else None
        self.process = subprocess.Popen(
            command("driftyard-bot", "--connect", address, "--count", count, "--seconds", seconds,
                    "--json", *flags), stdout=subprocess.PIPE, stderr=stderr, text=True)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def outcome(self):
        """What to add to the totals, or None while they play."""
        if self.process.poll() is not None:
            return tally(json.loads(self.process.communicate()[0]), self.count)
        if self.kill_at and time.monotonic() > self.kill_at:
            self.kill()
            return Counter(killed=self.count)
        return None


def tally(report, count):
    totals = Counter({key: report[key] for key in ("joined", "dropped", "decode_errors")})
    totals["never_joined"] = count - report["joined"]
    for career in report.get("careers", []):
        totals.update({key: career[key] for key in ("trades", "missions_paid")})
    return totals


def churn(server, minutes, places, group_for):
    """Keeps so many places filled with `group_for(place)`, until the time is up or the server ends.
    Returns the bots' totals, and the server's MiB at the end of each minute."""
    groups, totals, memory = {}, Counter(), []
    start = time.monotonic()
    try:
        while len(memory) < minutes and server.process.poll() is None:
            if time.monotonic() > start + 60 * (len(memory) + 1):
                memory.append(round(resident_bytes(server.process) / MIB, 1))
                print(f"minute {len(memory)}: {memory[-1]} MiB, {dict(totals)}", flush=True)
            for place, group in list(groups.items()):
                if outcome := group.outcome():
                    totals.update(outcome)
                    del groups[place]
            if free := [place for place in range(places) if place not in groups]:
                groups[free[0]] = group_for(free[0])
            time.sleep(0.3)
    finally:
        for group in groups.values():
            group.kill()
    return totals, memory
