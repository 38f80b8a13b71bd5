"""What the scripts of this folder borrow from the end-to-end tests."""
import contextlib
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))

from audits import kill_while_trading  # noqa: E402
from histories import BOUNDS, breaches, measure  # noqa: E402
from large_ships import block  # noqa: E402
from monitoring import HTTP, Pages  # noqa: E402
from offering import base_files, write_mod  # noqa: E402
from programs import ROOT, Server, command, free_port, run_json  # noqa: E402
from relay import BAD_LINE, Line, Relay  # noqa: E402
from wire.client import Client  # noqa: E402
from wire.content import Holdings  # noqa: E402
from wire.link import key_of  # noqa: E402
from wire.party import Party  # noqa: E402

__all__ = ["BAD_LINE", "BOUNDS", "Client", "HTTP", "Holdings", "Line", "Pages", "Party", "ROOT",
           "Relay", "base_files", "block", "breaches", "command", "free_port", "key_of",
           "kill_while_trading", "measure", "run_json", "serving", "write_mod"]


@contextlib.contextmanager
def serving(*arguments):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "server", *arguments)
        try:
            yield server
        finally:
            server.stop()
