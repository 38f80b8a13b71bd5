"""Writes the sample of the build's save format: a small universe, and a career that has traded.

    /usr/bin/python3 tests/data/saves/make_sample.py

The sample of a format that has been released is never made again.
"""
import json
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "e2e"))

from saved_games import Trader, Universe, trade_until  # noqa: E402
from wire.link import key_of  # noqa: E402
from wire.party import Party  # noqa: E402

SECRET = bytes(range(32))  # of a player who exists only in the sample

with tempfile.TemporaryDirectory() as folder:
    universe = Universe(Path(folder), "--seed", 7)
    party = Party()
    ada = Trader("Ada", key_of(SECRET))
    try:
        ada.join(party, universe.start())
        trade_until(party, [ada], lambda: len(ada.confirmed) >= 5)
        party.ticks(ada.client, 90)
        party.hang_up()
    finally:
        universe.stop()
    sample = Path(__file__).parent / f"format-{universe.check()['format']}"
    sample.mkdir(exist_ok=True)
    shutil.copy(universe.file, sample)

status = {key: ada.status[key] for key in ("credits", "ticket", "system_name", "station_name")}
(sample / "career.json").write_text(
    json.dumps({"secret": SECRET.hex(), "status": status}, indent=2) + "\n")
print(f"wrote {sample}")
