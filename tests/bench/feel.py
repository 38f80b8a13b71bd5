#!/usr/bin/python3
"""How the game feels on a perfect, a long and a bad line: feel.py [SECONDS]"""
import json
import socket
import subprocess
import sys

from harness import BAD_LINE, Line, Relay, command, free_port, run_json, serving

LINES = {"perfect": Line(), "150 ms": Line(round_trip=0.15), "bad": BAD_LINE}


def marksmanship(line, seconds):
    """Eight bots, who aim by the lead marker alone, among eight AI ships."""
    with serving("--scenario", "arena", "--bots", 8, "--seed", 1) as server:
        with Relay(server.port, line) as relay:
            report = run_json("driftyard-bot", "--connect", relay.address, "--count", 8,
                              "--seconds", seconds, timeout=seconds + 60)
    return {"shots": report["shots"], "hits": report["hits"],
            "hit_rate": round(report["hits"] / max(report["shots"], 1), 3),
            "snapshots_per_s": round(report["snapshots_per_s"], 1)}


def drawing(line, seconds):
    port = free_port(socket.SOCK_DGRAM)
    with Relay(port, line) as relay:
        return json.loads(subprocess.check_output(
            command("driftyard-bench", "feel", "--port", port, "--via", relay.address,
                    "--seconds", seconds), stderr=subprocess.DEVNULL))


if __name__ == "__main__":
    duration = float(sys.argv[1]) if sys.argv[1:] else 60
    for name, chosen in LINES.items():
        print(name, json.dumps({**marksmanship(chosen, duration), **drawing(chosen, duration)}),
              flush=True)
