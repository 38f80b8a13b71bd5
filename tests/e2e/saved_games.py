"""Servers that share a data folder, players who trade on them, and killing them."""
import collections
import re
import subprocess
import time

from programs import Server, command, run_json
from wire.link import new_key
from wire.party import Party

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


def change_of(receipt):
    verb, _, _, credits = RECEIPT.match(receipt).groups()
    return int(credits.replace(",", "")) * (-1 if verb == "Bought" else 1)


class Audit:
    """Holds each save of a universe against what its traders were told."""

    def __init__(self, universe, traders):
        self.universe = universe
        self.traders = traders
        self.deals = collections.defaultdict(list)  # by name, all that were ever found saved
        self.credits = {}

    def run(self):
        save = self.universe.check("career", "diary", "purse", "ledger")
        states = {name: {each["#"]: each for each in items}
                  for name, items in save["states"].items()}
        [ledger] = states["ledger"].values()
        assert (sum(purse["credits"] for purse in states["purse"].values())
                == sum(flow["minted"] - flow["burned"] for flow in ledger["flows"]))
        for trader in self.traders:
            [career] = [each for each in states["career"].values() if each["name"] == trader.name]
            self._check(trader, career["ticket"], states["diary"][career["#"]]["lines"],
                        states["purse"][career["#"]]["credits"])

    def _check(self, trader, ticket, lines, credits):
        """What was confirmed must begin what was saved, and the purse must agree with that."""
        known = self.deals[trader.name]
        receipts = [line["text"] for line in lines if RECEIPT.match(line["text"])]
        assert len(known) <= ticket <= len(known) + len(receipts)
        fresh = receipts[:ticket - len(known)][::-1]
        assert trader.confirmed == fresh[:len(trader.confirmed)]
        if trader.name in self.credits:
            assert credits == self.credits[trader.name] + sum(map(change_of, fresh))
        self.credits[trader.name] = credits
        known += fresh
        trader.confirmed = []


def kill_while_trading(folder, rounds, random):
    """Returns how many trades were confirmed, and how many were saved."""
    universe = Universe(folder, "--seed", 7, "--backup-minutes", 0.002, "--backups", 2)
    audit = Audit(universe, [])
    confirmed = 0
    try:
        for kills in range(rounds):
            if kills % 10 == 0:  # each loses on every sale, so others take over before it is broke
                audit.traders += [Trader(f"Trader {kills + number}") for number in range(3)]
            traders = audit.traders[-3:]
            server = universe.start()
            party = Party()
            for trader in traders:
                trader.join(party, server)
            trade_until(party, traders, lambda: all(trader.confirmed for trader in traders))
            end = time.monotonic() + random.uniform(0, 0.5)
            trade_until(party, traders, lambda: time.monotonic() > end)
            if random.random() < 0.5:  # the worst moment: just as a promise has been made
                heard = len(traders[0].confirmed)
                trade_until(party, traders, lambda: len(traders[0].confirmed) > heard)
            server.process.kill()
            server.stop()
            for trader in traders:
                trader.client.poll()
                trader.listen()
                confirmed += len(trader.confirmed)
            party.hang_up()
            if random.random() < 0.5:
                audit.run()
            else:  # the server itself must recover what the crash left, even if killed at that
                universe.kill_while_starting(random.uniform(0, 0.15))
                universe.start().stop()
                audit.run()
    finally:
        universe.stop()
    return confirmed, sum(map(len, audit.deals.values()))
