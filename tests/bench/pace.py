#!/usr/bin/python3
"""How fast a career goes: the AI flies one on each seed, at the real length of a day."""
import argparse
import re

from harness import run_json

TICKS_AN_HOUR = 60 * 3600
CREDITS = r"([\d,]+) cr"


def amount(pattern, text):
    found = re.search(pattern, text)
    return int(found[1].replace(",", "")) if found else 0


def gain(text):
    """What a deal earned. Buying a ship is no loss."""
    return (amount("a profit of " + CREDITS, text) - amount("a loss of " + CREDITS, text)
            + amount("You are paid " + CREDITS, text)
            - amount("^(?:Repaired|Towed) .* for " + CREDITS, text)
            - amount("insurer took " + CREDITS, text))


def earnings(deals):
    """Each deal's hour and gain. The goods for a relief are a cost, as they are never sold."""
    relief = False
    for deal in deals:
        text = deal["text"]
        outlay = amount("^Bought .* for " + CREDITS, text) if relief else 0
        relief = text.startswith("Mission taken: Bring") or (relief and not outlay
                                                             and not text.startswith("Mission"))
        yield deal["tick"] / TICKS_AN_HOUR, gain(text) - outlay


def report(seed, hours, deals):
    gains = list(earnings(deals))
    hourly = [sum(credits for at, credits in gains if hour <= at < hour + 1)
              for hour in range(hours)]
    print(f"seed {seed}: thousands of credits in each hour:",
          *(round(credits / 1000) for credits in hourly))
    for deal in deals:
        if re.match("Bought a new|.* was wrecked|Lost|Towed|Mission failed", deal["text"]):
            print(f"  {deal['tick'] / TICKS_AN_HOUR:5.2f} h  {deal['text']}")
    done = sum(deal["text"].startswith("Mission done") for deal in deals)
    sales = sum(deal["text"].startswith("Sold") for deal in deals)
    print(f"  {done} missions, {sales} sales, {deals[-1]['credits']:,} cr in hand", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=10)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--mod", help="a pack with other figures to try")
    options = parser.parse_args()
    for seed in options.seeds:
        result = run_json("driftyard-server", "simulate", "--scenario", "universe", "--seed", seed,
                          "--seconds", options.hours * 3600,
                          *(("--mod", options.mod) if options.mod else ()), timeout=None)
        report(seed, options.hours, result["deals"])


if __name__ == "__main__":
    main()
