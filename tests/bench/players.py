#!/usr/bin/python3
"""Many players in one fight: players.py [--slower TIMES] COUNT SECONDS [SERVER_FLAG ...]

The server and `driftyard-bot --light` get a core each, and talk over loopback. Late ticks are of
the whole run, joining included; times a tick are of the part after everyone has joined.
`--slower 1.25` shows cores that take a quarter longer over everything, by running both programs'
clocks that much too fast.
"""
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from harness import HTTP, Pages, command, serving
from usage import peak_bytes

PHASE = r'driftyard_tick_phase_seconds_total{phase="(\w+)"}'


def watch(pages, bots):
    """The server's metrics, twice a second until the bots have gone."""
    scrapes = []
    while bots.poll() is None:
        scrapes.append({"time": time.monotonic(), **pages.scrape()})
        time.sleep(0.5)
    return scrapes


def print_clients(report, count):
    print(f"Joined         {report['joined']} of {count} in {report['join_seconds']:.1f} s")
    print(f"Dropped        {report['dropped']}, with {report['decode_errors']} decode errors")
    print(f"Received       {report['kbit_per_s']:.0f} kbit/s each "
          f"(most {report['most_kbit_per_s']:.0f})")
    print(f"Snapshots      {report['snapshots_per_s']:.1f} a second each "
          f"(fewest {report['fewest_snapshots_per_s']:.1f})")
    print(f"Ships seen     {report['ships_seen']}")
    print(f"Near ships     {report['near_sightings']} sightings, "
          f"{report['near_neglected']} neglected; samples {report['near_gap_ms']:.1f} ms apart")
    print(f"Their error    {report['near_error_mm']:.2f} mm as drawn "
          f"(worst {report['worst_near_error_mm']:.0f}), "
          f"{report['near_coasting_error_mm']:.1f} mm if coasted to the next sample")


def print_lateness(last):
    late, ticks = last["driftyard_ticks_late_total"], last["driftyard_ticks_total"]
    print(f"Late ticks     {100 * late / ticks:.2f}% ({late:.0f} of {ticks:.0f})")
    print(f"Withheld       {last['driftyard_snapshots_withheld_total']:.0f} snapshots, "
          f"against {last['driftyard_snapshots_sent_total']:.0f} sent")
    print(f"Inputs lost    {last['driftyard_inputs_lost_total']:.0f} "
          f"of {last['driftyard_inputs_received_total']:.0f}")


def print_costs(scrapes):
    most = max(scrape["driftyard_players"] for scrape in scrapes)
    full = [scrape for scrape in scrapes if scrape["driftyard_players"] == most]
    rise = {name: value - full[0][name] for name, value in full[-1].items() if name in full[0]}
    if not rise["driftyard_ticks_total"]:
        return
    each = {name: value / rise["driftyard_ticks_total"] for name, value in rise.items()}
    phases = (f"{match[1]} {1000 * value:.2f}" for name, value in each.items()
              if (match := re.match(PHASE, name)))
    print(f"Tick           {1000 * each['driftyard_tick_seconds_sum']:.2f} ms: "
          + ", ".join(phases))
    print(f"Between ticks  {1000 * each['driftyard_receive_seconds_total']:.2f} ms")
    print(f"Datagrams      {each['driftyard_received_packets_total']:.0f} in and "
          f"{each['driftyard_sent_packets_total']:.0f} out a tick, "
          f"{each['driftyard_snapshots_sent_total']:.0f} of them with snapshots")
    seconds = rise["time"] * float(os.environ.get("SLOWER_CORE", 1))
    print(f"Server's core  {100 * rise['process_cpu_seconds_total'] / seconds:.0f}% busy, "
          f"with {rise['driftyard_ticks_late_total']:.0f} ticks late")


def slow_the_cores(times):
    [library] = command("slower_core.so")
    if not Path(library).exists():
        sys.exit(f"{library} is not built")
    os.environ.update(LD_PRELOAD=library, SLOWER_CORE=str(float(times)))


def main(count, seconds, *flags):
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {cores[0]})
    began = time.monotonic()
    with serving("--scenario", "arena", "--max-players", count, "--seed", 1, *HTTP,
                 *flags) as server:
        print(f"Start-up       {time.monotonic() - began:.2f} s")
        os.sched_setaffinity(0, {cores[-1]})
        began = time.monotonic()
        with subprocess.Popen(command("driftyard-bot", "--connect", server.address, "--count",
                                      count, "--seconds", seconds, "--light", "--json"),
                              stdout=subprocess.PIPE) as bots:
            scrapes = watch(Pages(server), bots)
            print_clients(json.load(bots.stdout), count)
        bots_load = sum(os.times()[2:4]) / (time.monotonic() - began)
        print_lateness(scrapes[-1])
        print_costs(scrapes)
        print(f"Bots' core     {100 * bots_load:.0f}% busy")
        print(f"Peak memory    {peak_bytes(server.process) / 1e6:.0f} MB")


if __name__ == "__main__":
    arguments = sys.argv[1:]
    if len(arguments) > 1 and arguments[0] == "--slower":
        slow_the_cores(arguments[1])
        arguments = arguments[2:]
    if len(arguments) < 2:
        sys.exit(__doc__)
    main(*arguments)
