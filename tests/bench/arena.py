#!/usr/bin/python3
"""What eight bots receive in an arena of 64 ships: arena.py [SECONDS]"""
import json
import sys

from harness import run_json, serving

if __name__ == "__main__":
    seconds = float(sys.argv[1]) if sys.argv[1:] else 60
    with serving("--scenario", "arena", "--bots", 56, "--seed", 1) as server:
        report = run_json("driftyard-bot", "--connect", server.address, "--count", 8,
                          "--seconds", seconds, timeout=seconds + 60)
    print(json.dumps(report))
