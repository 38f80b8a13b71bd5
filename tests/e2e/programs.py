"""Runs the built programs."""
import json
import os
import signal
import socket
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("DRIFTYARD_BIN", ROOT / "build" / "bin")).resolve()
DATA = ROOT / "tests" / "data"
PROVING_PACK = DATA / "proving-pack"


def command(program, *arguments):
    return [str(BIN / program), *map(str, arguments)]


def run(program, *arguments, timeout=120, **options):
    return subprocess.run(command(program, *arguments), capture_output=True, encoding="utf-8",
                          timeout=timeout, **options)


def run_json(program, *arguments, **options):
    result = run(program, *arguments, "--json", **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def free_port(kind=socket.SOCK_STREAM):
    """On loopback, for a program that must be told its port."""
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Server:
    """A dedicated server on a free loopback port."""

    def __init__(self, folder, *arguments):
        folder.mkdir()
        self.data = folder / "data"
        self.log_file = folder / "log"
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                command("driftyard-server", "--bind", "127.0.0.1", "--port", 0,
                        "--data", self.data, "--stop-seconds", 60, *arguments),
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, text=True)
        line = self.process.stdout.readline()
        assert line.startswith("listening on "), self.log()
        self.address = line.split()[-1]
        self.port = int(self.address.split(":")[1])

    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    def wait_for_log(self, text):
        wait_for(lambda: text in self.log(), f"'{text}' in the server's log")

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        self.process.stdout.close()
        return self.process.wait(timeout=20)
