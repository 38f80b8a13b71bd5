#!/usr/bin/python3
"""How lively the politics of many seeds are: wars, conquests, the largest realm, and the news."""
import argparse
import collections
import json

from harness import breaches, measure
from universe import timed_history

KINDS = ("war", "peace", "conquest", "siege", "battle", "retreat", "revolt", "alliance", "betrayal",
         "embargo", "treaty", "raid", "pirates")


def liveliness(history):
    days = history["days"]
    kinds = collections.Counter(event["kind"] for event in history["events"])
    late = [event["kind"] for event in history["events"] if event["day"] > 0.8 * len(days)]
    row = {kind: kinds[kind] for kind in KINDS}
    row["late conquests"] = late.count("conquest")
    row["days at war"] = sum(day["wars"] > 0 for day in days) / len(days)
    row["days 20-60 at war"] = sum(day["wars"] > 0 for day in days[20:60]) / 40
    row["largest share"] = max(day["largest_share"] for day in days)
    row["events a day"] = sum(kinds[kind] for kind in KINDS) / len(days)
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--days", type=int, default=1000)
    parser.add_argument("--systems", type=int, default=256)
    options = parser.parse_args()
    rows = []
    for seed in range(options.first, options.first + options.seeds):
        output, seconds = timed_history(seed, options.days, options.systems)
        history = json.loads(output)
        rows.append(dict(liveliness(history), seconds=seconds))
        if breaches(measure(history)):
            print(f"seed {seed}: {breaches(measure(history))}", flush=True)
    print(f"{'':20}{'least':>9}{'mean':>9}{'most':>9}")
    for name in rows[0]:
        values = [row[name] for row in rows]
        print(f"{name:20}{min(values):9.2f}{sum(values) / len(values):9.2f}{max(values):9.2f}")


if __name__ == "__main__":
    main()
