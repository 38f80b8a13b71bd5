#!/usr/bin/python3
"""From saving an engine's file to a player's ship having it, over loopback: reload_delay.py [N]"""
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from harness import ROOT, Party, serving

PART = "parts/interceptor-engine.yaml"
ENGINE = (ROOT / "assets/base" / PART).read_text(encoding="utf-8")


def delay(party, client, mod, newtons):
    party.ticks(client, 20 + newtons % 7)
    began = time.monotonic()
    (mod / PART).write_text(ENGINE.replace("300000", str(newtons)), encoding="utf-8")
    party.until(lambda: str(newtons).encode() in client.world.avatar.design[1])
    return time.monotonic() - began


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 20
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "parts").mkdir()
        with serving("--scenario", "void", "--mod", folder, "--watch") as server:
            party = Party()
            client = party.join(server, bulk=True)
            delays = [delay(party, client, Path(folder), 400001 + n) for n in range(count)]
            party.hang_up()
    print(json.dumps({"median_s": round(statistics.median(delays), 3),
                      "longest_s": round(max(delays), 3)}))
