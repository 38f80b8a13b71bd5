"""driftyard-server history. tests/bench/universe.py tries the bounds on many seeds at full size."""
import os
import pty
import re
import subprocess

import pytest

from histories import breaches, history, measure
from programs import command, run

SMALL = ("--systems", 16)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_thousand_days_keep_every_bound(seed):
    result = history(seed, 1000, "--systems", 96)
    assert (result["systems"], len(result["days"])) == (96, 1000)
    assert breaches(measure(result)) == {}


def test_a_seed_always_gives_the_same_history():
    first = history(7, 40, *SMALL)
    assert history(7, 40, *SMALL) == first
    assert history(8, 40, *SMALL)["state_hash"] != first["state_hash"]
    assert history(7, 25, *SMALL)["days"] == first["days"][:25]


@pytest.mark.parametrize("seed", [0, 3, 2 ** 64 - 1])
def test_the_smallest_universe_balances_its_books(seed):
    result = history(seed, 100, "--systems", 8)
    assert result["systems"] == 8
    assert measure(result)["unbalanced days"] == 0


def test_the_chronicle_tells_great_events_and_their_causes():
    arguments = ("history", "--seed", 1, "--days", 200, "--systems", 48)
    events = {event["id"]: event for event in history(1, 200, "--systems", 48)["events"]}
    result = run("driftyard-server", *arguments)
    assert result.stderr == ""
    great = [event for event in events.values() if event["weight"] == 3]
    told = [line.split(maxsplit=2)[2] for line in result.stdout.splitlines()
            if line.startswith("Day ")]
    assert told == [event["text"] for event in great]
    causes = [events[event["cause"]] for event in great if event["cause"]]
    assert causes and all(cause["text"] in result.stdout for cause in causes)
    everything = run("driftyard-server", *arguments, "--detail", 3).stdout
    assert everything.count("\nDay ") == len(events)


def test_timing_is_told_apart_from_the_history():
    arguments = ("driftyard-server", "history", "--days", 5, "--json", *SMALL)
    timed = run(*arguments, "--timing")
    assert timed.stdout == run(*arguments).stdout
    assert re.fullmatch(r"16 systems: \d+ ms to begin, [\d.]+ ms a day, [1-9]\d* MiB\n",
                        timed.stderr)


def test_progress_shows_on_a_terminal():
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "rb", 0) as terminal, os.fdopen(theirs, "wb") as errors:
        subprocess.run(command("driftyard-server", "history", "--days", 5, *SMALL), check=True,
                       stdout=subprocess.DEVNULL, stderr=errors, timeout=60)
        shown = b""
        while b"\n" not in shown:
            shown += terminal.read(4096)
    assert b"#] day 5 of 5" in shown


@pytest.mark.parametrize("arguments, cause", [
    (("--systems", 7), "from 8"),
    (("--systems", 10 ** 9), "10000"),
    (("--days", -1), "--days"),
    (("--days", "1e99"), "--days"),
    (("--systems", 8000, "--days", 50000), "at most 3750 days"),
])
def test_wild_sizes_are_refused(arguments, cause):
    result = run("driftyard-server", "history", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_mod_gives_its_own_names(tmp_path):
    (tmp_path / "names").mkdir()
    names = tmp_path / "names" / "aaa.yaml"
    names.write_text("starts: [Żó]\nends: [łw]\nstations: [Przystań]\n", encoding="utf-8")
    result = history(1, 60, "--systems", 8, "--mod", tmp_path)
    assert any("Żółw" in event["text"] for event in result["events"])

    names.write_text("starts: [Zo]\n")
    refused = run("driftyard-server", "history", "--mod", tmp_path)
    assert refused.returncode == 1
    assert "aaa.yaml:1" in refused.stderr and "'ends'" in refused.stderr
