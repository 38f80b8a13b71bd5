"""Holds saves against what traders were told, and kills their server to try that."""
import collections
import time

from saved_games import RECEIPT, Trader, Universe, trade_until
from wire.party import Party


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
