#!/usr/bin/python3
"""How long reloading the base game holds up the ticks, and what the server keeps: swaps.py [N]"""
import json
import statistics
import sys
from pathlib import Path

from harness import Party, key_of, serving
from usage import MIB, resident_bytes

CASES = [["--scenario", "arena"], ["--scenario", "arena", "--bots", "64"],
         ["--scenario", "universe"]]


def holdings(server):
    process = Path(f"/proc/{server.process.pid}")
    return {"descriptors": len(list((process / "fd").iterdir())),
            "mappings": len((process / "maps").read_text().splitlines()),
            "resident_mb": resident_bytes(server.process) // MIB}


def measure(arguments, count):
    party = Party()
    with serving("--seed", 1, *arguments) as server:
        key = key_of(bytes.fromhex((server.data / "admin.key").read_text()))
        admin = party.join(server, key=key)
        pauses = []
        for done in range(count):
            party.ticks(admin, 8)  # commands are rationed
            pauses.append(party.ask(admin, "module", "reload").json["pause_seconds"])
            if done == count // 10:
                early = holdings(server)
        late = holdings(server)
        party.hang_up()
    return {"shortest_ms": round(min(pauses) * 1000, 1),
            "median_ms": round(statistics.median(pauses) * 1000, 1),
            "longest_ms": round(max(pauses) * 1000, 1),
            "median_of_a_tick": round(statistics.median(pauses) * 60, 2),
            "after_a_tenth": early, "at_the_end": late}


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    print(json.dumps({" ".join(case): measure(case, count) for case in CASES}, indent=2))
