"""/healthz, /metrics and the health command, against what is known from outside."""
import contextlib
import itertools
import os
import re
import resource
import socket
import subprocess
import time
from pathlib import Path

import pytest
import yaml

from monitoring import HTTP, Pages
from programs import ROOT, command, run, run_json, wait_for
from relay import Relay, loopback_socket
from saved_games import SMALL
from stalling import stuck_tick
from wire.messages import UNRELIABLE, Type

SHIPPED = ROOT / "deploy" / "monitoring"


def health(server):
    return run("driftyard-server", "health",
               env={**os.environ, "DRIFTYARD_PORT": str(server.port)})


def promtool(*arguments, **options):
    result = subprocess.run(["promtool", *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_page_passes_promtool_and_has_all_that_the_alerts_dashboard_and_manual_name(serve):
    pages = Pages(serve(*HTTP, "--scenario", "void", "--name", 'a"} 1 forged{b="\\é'))
    text = pages.get("/metrics")[1]
    promtool("check", "metrics", input=text)
    assert r'driftyard_info{name="a\"} 1 forged{b=\"\\é",scenario="void",' in text
    families = set(re.findall(r"^# TYPE (\w+)", text, re.M))
    samples = {name.split("{")[0] for name in pages.scrape()}

    def named_in(path):
        return set(re.findall(r"\b(?:driftyard|process)_[a-z_]+", path.read_text("utf-8")))

    assert named_in(SHIPPED / "alerts.yaml") <= samples
    assert named_in(SHIPPED / "dashboard.json") <= samples
    assert named_in(ROOT / "docs" / "monitoring.md") == families


def test_each_alert_fires_when_it_should_and_not_before():
    cases = ROOT / "tests" / "data" / "alert-cases.yaml"
    promtool("test", "rules", cases)
    rules = yaml.safe_load((SHIPPED / "alerts.yaml").read_text())["groups"][0]["rules"]
    checks = [check for case in yaml.safe_load(cases.read_text())["tests"]
              for check in case["promql_expr_test"]]
    fired = " ".join(sample["labels"] for check in checks for sample in check["exp_samples"])
    assert {rule["alert"] for rule in rules} == set(re.findall(r"Driftyard\w+", fired))


def test_a_stuck_tick_fails_both_checks_and_a_paused_or_empty_server_does_not(lab, serve, party):
    server = lab(*HTTP)
    paused = serve(*HTTP, "--scenario", "void")
    empty = serve(*HTTP, "--scenario", "void")
    pages = Pages(server)
    party.join(server)
    lone = party.join(paused)
    lone.send([Type.PAUSE, True])
    party.until(lambda: lone.paused)
    late = pages["ticks_late_total"]
    with stuck_tick(server):
        ticks = pages["ticks_total"]
        result = health(server)
        assert result.returncode == 1 and f"no answer from {server.address}" in result.stderr
        party.until(lambda: pages.get("/healthz")[0] == 503)
        assert pages["ticks_total"] == ticks and pages["heartbeat_age_seconds"] >= 3
    party.until(lambda: pages["ticks_late_total"] > late)
    for healthy in (server, paused, empty):
        assert Pages(healthy).get("/healthz") == (200, "ok\n")
        assert health(healthy).returncode == 0
    assert Pages(paused)["paused"] == 1


def test_players_ticks_and_the_process_are_as_others_see_them(lab, party):
    server = lab(*HTTP, "--bots", 3, "--max-players", 9)
    pages = Pages(server)
    assert (pages["players"], pages["players_max"]) == (0, 9)
    first, second = party.join(server), party.join(server)
    party.until(lambda: pages["players"] == 2)
    assert (pages["ai_ships"], pages["joins_total"]) == (3, 2)
    second.leave()
    party.until(lambda: pages["players"] == 1)
    first.send([Type.PAUSE, True])
    party.until(lambda: first.paused and pages["paused"])

    now = pages.scrape()
    assert 0 <= now["driftyard_ticks_total"] - first.world.tick <= 60
    assert now["driftyard_ticks_total"] == now['driftyard_tick_seconds_bucket{le="+Inf"}']
    phases = {name: value for name, value in now.items() if "tick_phase" in name}
    assert len(phases) == 9 and all(phases.values())
    assert sum(phases.values()) == pytest.approx(now["driftyard_tick_seconds_sum"])
    stat = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    assert now["process_resident_memory_bytes"] == pytest.approx(
        int(stat[23]) * resource.getpagesize(), rel=0.3)
    assert now["process_cpu_seconds_total"] == pytest.approx(
        (int(stat[13]) + int(stat[14])) / os.sysconf("SC_CLK_TCK"), abs=0.1)
    party.hang_up()
    wait_for(lambda: (pages["players"], pages["players_away"]) == (0, 1), "the seat to be kept")


def test_an_admin_is_no_player_and_an_empty_server_that_is_held_up_is_late(serve):
    server = serve(*HTTP, "--scenario", "void")
    pages = Pages(server)
    late = pages["ticks_late_total"]

    def hold_up():
        with stuck_tick(server):
            time.sleep(0.3)
        time.sleep(0.1)
        return pages["ticks_late_total"] > late

    wait_for(hold_up, "a late tick")
    with subprocess.Popen(command("driftyard-admin", "--connect", server.address, "--identity",
                                  server.data / "admin.key"), text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as admin:
        print("say I am connected", file=admin.stdin, flush=True)
        server.wait_for_log("I am connected")
        assert (pages["players"], pages["joins_total"]) == (0, 0)


def test_traffic_is_what_a_relay_counts(lab):
    server = lab(*HTTP)
    pages = Pages(server)
    sizes = {"received": [], "sent": []}

    def count(data, to_server):
        sizes["received" if to_server else "sent"].append(len(data) + 28)
        return [data]

    def agrees():
        return all((pages[f"{way}_packets_total"], pages[f"{way}_bytes_total"])
                   == (len(seen), sum(seen)) for way, seen in sizes.items())

    with Relay(server.port) as relay:
        relay.tamper = count
        bots = run_json("driftyard-bot", "--connect", relay.address, "--count", 3, "--seconds", 1)
        wait_for(agrees, "the server's counts to equal the relay's")
    assert pages["joins_total"] == bots["joined"] == 3
    assert pages["snapshots_sent_total"] >= bots["snapshots"] > 0


def test_loss_is_what_was_thrown_away(lab, party):
    server = lab(*HTTP)
    pages = Pages(server)
    client = party.join(server)
    party.ticks(client, 10)
    arrivals = itertools.count()
    receive = client._receive

    def lose_five(channel, packet):
        if channel != UNRELIABLE or next(arrivals) not in range(0, 10, 2):
            receive(channel, packet)

    client._receive = lose_five
    client.link._sent[UNRELIABLE] += 7
    sent = pages["snapshots_sent_total"]
    party.until(lambda: party.ticks(client, 10) or pages["snapshots_sent_total"] > sent + 80)
    party.until(lambda: pages["inputs_lost_total"] == 7)
    assert 5 <= pages["snapshots_lost_total"] < 40  # a client that stalls confirms too late


def test_refusals_are_counted_by_reason(lab, party):
    server = lab(*HTTP, "--max-players", 1, "--password", "x")
    pages = Pages(server)
    assert pages.refusals() == {}
    with loopback_socket() as opened:
        for _ in range(3):
            opened.sendto(b"\xff\xff\xff\xffnonsense", ("127.0.0.1", server.port))
    party.refused(server, password="y")
    party.refused(server, password="x", ship="no-such-ship")
    client = party.join(server, password="x")
    party.refused(server, password="x")
    party.settle(client)
    expected = {("gate", "malformed"): 3, ("admission", "password"): 1, ("admission", "ship"): 1,
                ("admission", "full"): 1, ("request", "rules"): 1}
    party.until(lambda: pages.refusals().items() >= expected.items())

    for _ in range(99):
        client.request("scatter")
    party.until(lambda: sum(count for (stage, _), count in pages.refusals().items()
                            if stage == "request") == 100)
    client.send(client.hello)
    party.until(lambda: pages['dismissals_total{reason="malformed"}'] == 1)
    assert pages.refusals()["request", "too_often"] > 0


def test_saves_and_their_failures_are_counted(serve, party):
    server = serve(*HTTP, *SMALL, "--backup-minutes", 0.001)
    pages = Pages(server)
    client = party.join(server)
    before = pages["saves_total"]
    client.send([Type.PAUSE, True])  # which saves at once
    party.until(lambda: client.paused and pages["unsaved_seconds"] == 0 and pages["backups_total"])
    assert pages["saves_total"] > before and pages["save_failures_total"] == 0

    _, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, hard))
    client.send([Type.PAUSE, False])
    party.ticks(client, 2)
    client.send([Type.PAUSE, True])
    party.until(lambda: pages["save_failing"])
    assert pages["save_failures_total"] > 0 and pages["unsaved_seconds"] > 0
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
    party.until(lambda: not pages["save_failing"])


def test_dawdling_clients_are_bounded_and_keep_nobody_out(lab, party):
    server = lab(*HTTP)
    pages = Pages(server)
    player = party.join(server)
    with contextlib.ExitStack() as stack:
        for _ in range(400):
            opened = stack.enter_context(socket.create_connection(("127.0.0.1", pages.port)))
            opened.send(b"GET /met")
        began = time.monotonic()
        assert pages.get("/healthz")[0] == 200
        assert time.monotonic() - began < 9, "it waited for their time-out"
        party.until(lambda: len(os.listdir(f"/proc/{server.process.pid}/fd")) < 150, seconds=5)
        party.ticks(player, 5)
    assert [pages.get(path, method)[0] for method, path in (
        ("GET", "/"), ("POST", "/metrics"), ("HEAD", "/healthz"), ("GET", "/healthz?a=b"))] == [
        404, 405, 200, 200]


def test_http_is_off_unless_asked_for_and_a_bad_address_stops_the_start(serve):
    plain = serve("--scenario", "void").process.pid
    own = {os.readlink(link) for link in Path(f"/proc/{plain}/fd").iterdir()}
    assert sum(target.startswith("socket:") for target in own) == 1

    taken = f"127.0.0.1:{Pages(serve(*HTTP, '--scenario', 'void')).port}"
    for address, cause in ((taken, f"HTTP on {taken}: the port is already in use"),
                           ("9815", "ADDR:PORT"), ("127.0.0.1:70000", "ADDR:PORT")):
        result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, "--http", address)
        assert result.returncode and cause in result.stderr and not result.stdout
