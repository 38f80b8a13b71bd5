#!/usr/bin/python3
"""Kills a server at random moments while players trade, and audits its save after each.

    /usr/bin/python3 tests/bench/kills.py [KILLS [SEED]]
"""
import random
import sys
import tempfile
from pathlib import Path

from harness import kill_while_trading

kills = int(sys.argv[1]) if len(sys.argv) > 1 else 100
seed = int(sys.argv[2]) if len(sys.argv) > 2 else 2
with tempfile.TemporaryDirectory() as folder:
    confirmed, saved = kill_while_trading(Path(folder), kills, random.Random(seed))
print(f"{kills} kills: every restart opened, and the ledger balanced. "
      f"All {confirmed} confirmed trades were there once, among {saved} that were saved.")
