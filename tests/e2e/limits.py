"""Tries a limit of docs/limits.md at its figure and just past it, with time and memory capped."""
import os
import re
import resource
import subprocess
import typing

import pytest

from programs import ROOT, command

PAGE = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
UNITS = {"KiB": 1 << 10, "MiB": 1 << 20, "km": 1000}
costly = pytest.mark.skipif(not os.environ.get("DRIFTYARD_ALL_LIMITS"),
                            reason="set DRIFTYARD_ALL_LIMITS=1 for the costly ones")


class Limit(typing.NamedTuple):
    row: str  # the first cell of its row on the page
    words: str  # in that row; they begin with the figure
    attempt: typing.Callable  # takes the amount to try
    says: str = None  # a pattern for the refusal, if that does not give the figure
    seconds: int = 20  # of processor time, for what is within the limit
    gib: int = 1  # of addresses, likewise; a large world reserves far more than it uses
    slack: int = 0  # to either side, where the amount cannot be made exactly

    @property
    def most(self):
        """Fails unless the page says so."""
        rows = [line for line in PAGE.splitlines() if line.startswith(f"| {self.row} |")]
        assert any(re.search(rf"(?<![\d,]){re.escape(self.words)}", row) for row in rows)
        figure, unit, *_ = *self.words.split(), ""
        return int(figure.replace(",", "")) * UNITS.get(unit, 1)

    def is_named_in(self, refusal):
        figure = self.words.split()[0].replace(",", "")
        return re.search(self.says or rf"\b({figure}|{self.most})\b", refusal.replace(",", ""))


def each_of(limits, costly_limits=()):
    cases = [*limits, *(pytest.param(limit, marks=costly) for limit in costly_limits)]
    return pytest.mark.parametrize("limit", cases, ids=lambda limit: f"{limit.row}: {limit.words}")


def run_capped(arguments, seconds=2, gib=1):
    """The system ends it after that much processor time, and gives it that much memory."""
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_AS, (gib << 30, gib << 30))
    return subprocess.run(command(*arguments), preexec_fn=cap, capture_output=True,
                          encoding="utf-8", timeout=60 + 30 * seconds)


def played(*arguments):
    return ["driftyard", "--size", "64x64", "--quit-after", 0.1, *arguments]


def assert_holds(limit, folder):
    """Each attempt writes its files in the current folder, and returns a command. Returns the
    refusal."""
    results = []
    for amount, caps in ((limit.most - limit.slack, (limit.seconds, limit.gib)),
                         (limit.most + limit.slack + 1, ())):
        (folder / str(amount)).mkdir()
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(folder / str(amount))
            results.append(run_capped(limit.attempt(amount), *caps))
    within, past = results
    assert within.returncode == 0, within.stderr
    assert past.returncode in (1, 2), past.stderr
    assert limit.is_named_in(past.stderr), past.stderr
    return past.stderr
