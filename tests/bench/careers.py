#!/usr/bin/python3
"""Traders spread over a saved universe on loopback, and how the server keeps up with them."""
import argparse
import json
import os
import subprocess
import sys
import time

from harness import HTTP, Pages, command, run_json, serving

MOST_LATE = 0.01
PHASES = "inputs decide act physics hits rules tidy publish save".split()


def admin(server, *words):
    result = subprocess.run(
        command("driftyard-admin", "--connect", server.address, "--identity",
                server.data / "admin.key", "--json", *words),
        capture_output=True, text=True, check=True)
    return json.loads(result.stdout)


def part_cores(server):
    """The ticks get one core and the bots another, as players do not share a server's. The threads
    that save may use either."""
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(server.process.pid, {cores[0]})
    os.sched_setaffinity(0, {cores[-1]})


def play(server, pages, options):
    """The bots' report, and the metrics from before they join and from each second after."""
    admin(server, "set", "game", "tariff.starts", options.spread)
    # An edit empties the world's caches, and the ticks that refill them are no part of the play.
    edited = pages["ticks_total"]
    while pages["ticks_total"] < edited + 60:
        time.sleep(0.1)
    samples = [pages.scrape()]
    with (server.data / "bots.json").open("w+") as output:
        bots = subprocess.Popen(
            command("driftyard-bot", "--connect", server.address, "--count", options.players,
                    "--career", "--seconds", options.seconds, "--json"),
            stdout=output, stderr=subprocess.DEVNULL)
        try:
            while bots.poll() is None:
                time.sleep(1)
                samples.append(pages.scrape())
        finally:
            bots.kill()
            bots.wait()
        output.seek(0)
        return json.load(output), samples


def slowest_tick(grown):
    """The upper bound of the highest bucket that any tick fell in."""
    prefix = 'driftyard_tick_seconds_bucket{le="'
    return min(float(name[len(prefix):-2]) for name, count in grown.items()
               if name.startswith(prefix) and count == grown["driftyard_ticks_total"])


def late_by_second(samples):
    counts = [int(each["driftyard_ticks_late_total"]) for each in samples]
    return {second: after - before
            for second, (before, after) in enumerate(zip(counts, counts[1:])) if after > before}


def sum_up(report, samples):
    grown = {name: value - samples[0].get(name, 0) for name, value in samples[-1].items()}
    ticks = grown["driftyard_ticks_total"]
    careers = [career for career in report["careers"] if career["last"]]
    return {
        "joined": report["joined"],
        "dropped": report["dropped"],
        "systems_at_first": len({career["first"]["system"] for career in careers}),
        "systems_at_last": len({career["last"]["system"] for career in careers}),
        **{key: sum(career[key] for career in careers)
           for key in ("trades", "missions_paid", "dockings")},
        "commits": int(grown["driftyard_saves_total"]),
        "commit_ms": 1e3 * grown["driftyard_save_seconds_sum"] / grown["driftyard_saves_total"],
        "ticks": int(ticks),
        "late_share": grown["driftyard_ticks_late_total"] / ticks,
        "late_by_second": late_by_second(samples),
        "tick_ms": 1e3 * grown["driftyard_tick_seconds_sum"] / ticks,
        **{f"  {phase}_ms":
           1e3 * grown[f'driftyard_tick_phase_seconds_total{{phase="{phase}"}}'] / ticks
           for phase in PHASES},
        "slowest_tick_under_ms": 1e3 * slowest_tick(grown),
        "processor_ms_a_tick": 1e3 * grown["process_cpu_seconds_total"] / ticks,
        "peak_mib": max(each["process_resident_memory_bytes"] for each in samples) / 2 ** 20,
    }


def measure(options):
    began = time.monotonic()
    with serving("--scenario", "universe", "--seed", options.seed, "--systems", options.systems,
                 "--day-seconds", options.day_seconds, "--max-players", options.players,
                 *HTTP) as server:
        started = time.monotonic()
        print(f"server {server.process.pid} is at {server.address}", file=sys.stderr, flush=True)
        part_cores(server)
        figures = sum_up(*play(server, Pages(server), options))
        server.stop()
        save = run_json("driftyard-server", "check-save", "--data", server.data)
    return {"start_seconds": started - began, **figures,
            "careers_saved": save["counts"]["career"], "books_balance": save["money"]["balances"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--spread", type=int, default=100, help="systems that they start in")
    parser.add_argument("--systems", type=int, default=256)
    parser.add_argument("--seconds", type=float, default=240, help="a gate takes about a minute")
    parser.add_argument("--day-seconds", type=float, default=1200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    figures = measure(options)
    for name, value in figures.items():
        print(f"{name:24}{value:.4g}" if isinstance(value, float) else f"{name:24}{value}")
    holds = (figures["late_share"] < MOST_LATE and figures["joined"] == options.players
             and not figures["dropped"] and figures["trades"] and figures["books_balance"])
    sys.exit(0 if holds else 1)


if __name__ == "__main__":
    main()
