"""The bounds that a universe's history must keep, on any seed."""
from collections import Counter

from programs import run_json


def history(seed, days, *arguments):
    return run_json("driftyard-server", "history", "--seed", seed, "--days", days, *arguments,
                    timeout=900)


def measure(run):
    days, stations = run["days"], run["stations"]
    money = [run["starting_money"]] + [day["money"] for day in days]
    starving = [day["starving"] for day in days]
    kinds = Counter(event["kind"] for event in run["events"])
    ids = {event["id"] for event in run["events"]}
    return {
        "governments": run["governments"],
        "unbalanced days": sum(after - before != day["minted"] - day["burned"]
                               for before, after, day in zip(money, money[1:], days)),
        "least money": min(money) / max(1, money[0]),
        "most money": max(money) / max(1, money[0]),
        "least prices": min(day["price_index"] for day in days),
        "most prices": max(day["price_index"] for day in days),
        "starving in 100 days": max(sum(starving[first:first + 100]) / min(100, len(days))
                                    for first in range(max(1, len(days) - 99))) / stations,
        "starving on a day": max(starving) / stations,
        "trades a station": min(day["trades"] for day in days[10:]) / stations,
        "wars": kinds["war"],
        "peaces": kinds["peace"],
        "conquests": kinds["conquest"],
        "shortages": kinds["shortage"],
        "largest share": max(day["largest_share"] for day in days),
        "mission kinds": len({mission["kind"] for mission in run["missions"]}),
        "missing events": max(ids, default=0) - len(ids),
        "unknown causes": sum(mission["cause"] not in ids for mission in run["missions"]) + sum(
            not 0 < event["cause"] < event["id"] for event in run["events"] if event["cause"]),
    }


ANY = float("inf")
# The least and the most that each figure may be, over 1,000 days.
BOUNDS = {
    "governments": (6, ANY),
    "unbalanced days": (0, 0),
    "least money": (1 / 3, 3),
    "most money": (1 / 3, 3),
    "least prices": (0.5, 2),
    "most prices": (0.5, 2),
    "starving in 100 days": (0, 0.0999),
    "starving on a day": (0, 1),
    "trades a station": (0.1, ANY),
    "wars": (1, ANY),
    "peaces": (1, ANY),
    "conquests": (1, ANY),
    "shortages": (1, ANY),
    "largest share": (0, 0.6),
    "mission kinds": (4, ANY),
    "missing events": (0, 0),
    "unknown causes": (0, 0),
}


def breaches(figures):
    return {name: figures[name] for name, (least, most) in BOUNDS.items()
            if not least <= figures[name] <= most}
