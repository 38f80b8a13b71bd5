"""Servers that share a data folder, and players who trade on them."""
import re
import subprocess
import time

from programs import Server, command, run_json
from wire.link import new_key

SMALL = ("--scenario", "universe", "--systems", 16)
PACE = 0.1  # seconds between deals; a server drops requests that come faster
PATIENCE = 5  # seconds after which a request counts as dropped
RECEIPT = re.compile(r"(Bought|Sold) (\d+) (.+?) for ([\d,]+) cr")


class Universe:
    """One data folder, and the servers that are run on it in turn."""

    def __init__(self, folder, *arguments):
        self.folder = folder
        self.data = folder / "data"
        self.file = self.data / "universe.sqlite"
        self.arguments = (*SMALL, "--data", self.data, *arguments)
        self.servers = []

    def start(self, *arguments):
        self.servers.append(
            Server(self.folder / f"run-{len(self.servers)}", *self.arguments, *arguments))
        return self.servers[-1]

    def command(self, *arguments):
        return command("driftyard-server", "--bind", "127.0.0.1", "--port", 0, *self.arguments,
                       *arguments)

    def kill_while_starting(self, seconds):
        with subprocess.Popen(self.command(), stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL) as process:
            time.sleep(seconds)
            process.kill()

    def check(self, *states, arguments=()):
        asked = [word for state in states for word in ("--state", state)]
        return run_json("driftyard-server", "check-save", "--data", self.data, *asked, *arguments)

    def stop(self):
        for server in self.servers:
            server.stop()


class Trader:
    """Buys a unit and sells it again, for as long as it is polled. Its ticket counts its deals."""

    def __init__(self, name, key=None):
        self.name = name
        self.key = key or new_key()
        self.client = None
        self.confirmed = []  # the receipts that the server has sent, on every visit
        self.asked = self._good = 0

    def join(self, party, server):
        self.client = party.join(server, key=self.key, name=self.name)
        party.until(lambda: "status" in self.client.world.player.states)
        self.asked = self.status["ticket"]
        self._heard = self._last = self._due = 0
        self._sells = False  # so it first sells what a crash may have left it with

    @property
    def status(self):
        return self.client.world.player["status"]

    def receipts(self):
        return [text for _, text in self.client.heard("deal") if RECEIPT.match(text)]

    def listen(self):
        receipts = self.receipts()
        self.confirmed += receipts[self._heard:]
        self._heard = len(receipts)

    def trade(self):
        """Asks for the next deal once the last is done or refused, confirmed or not. It asks
        twice, since a repeated request must pay once."""
        self.listen()
        refused = self._last in self.client.refusals
        waits = self.status["ticket"] < self.asked and not refused
        if time.monotonic() < self._due + (PATIENCE if waits else 0):
            return
        if refused and not self._sells:
            self._good = (self._good + 1) % 16
        else:
            self._sells = not self._sells
        self._due = time.monotonic() + PACE
        self.asked = self.status["ticket"] + 1
        deal = dict(amount=-1 if self._sells else 1, point=(self.asked, self._good, 0))
        self._last = self.client.request("trade", **deal)
        self.client.request("trade", **deal)


def trade_until(party, traders, condition):
    def step():
        for trader in traders:
            trader.trade()
        return condition()
    try:
        party.until(step)
    except AssertionError:
        for trader in traders:
            print(trader.name, trader.status, trader.client.bye, {*trader.client.refusals.values()})
        raise
