"""Bots on slow, lossy and broken lines, made by a seeded relay on loopback.

Rates are held against those of a bot on a perfect line at the same moment, never against the clock.
"""
import json
import subprocess
import sys

import pytest

from programs import ROOT, command, run, run_json, wait_for
from relay import BAD_LINE, Line, Relay


def start_bots(address, count, seconds):
    return subprocess.Popen(command("driftyard-bot", "--connect", address, "--count", count,
                                    "--seconds", seconds, "--json"), stdout=subprocess.PIPE)


def report_of(bots):
    return json.loads(bots.communicate(timeout=120)[0])


def share_of_snapshots(server, relay, count, seconds):
    """Each relayed bot's snapshots over a direct one's, and the relayed bots' report."""
    relayed = start_bots(relay.address, count, seconds)
    direct = start_bots(server.address, 1, seconds)
    report = report_of(relayed)
    return report["snapshots"] / count / report_of(direct)["snapshots"], report


def test_a_bad_line_drops_nobody_and_delivers_22_snapshots_in_30(serve):
    server = serve("--bots", 12)
    with Relay(server.port, BAD_LINE) as relay:
        share, report = share_of_snapshots(server, relay, 8, 15)
    assert (report["joined"], report["dropped"], report["decode_errors"]) == (8, 0, 0)
    assert report["ships_seen"] == 21
    assert share >= 22 / 30
    assert relay.largest <= 1400


def test_a_quarter_of_all_packets_lost_ends_no_connection(serve):
    server = serve("--bots", 4)
    with Relay(server.port, Line(0.15, 0.03, loss=0.25, duplicates=0.02)) as relay:
        report = report_of(start_bots(relay.address, 8, 20))
    assert (report["joined"], report["dropped"], report["decode_errors"]) == (8, 0, 0)
    assert "lost the connection" not in server.log()


def test_a_client_knows_all_of_64_ships_within_256_kbit(serve):
    server = serve("--bots", 56, "--seed", 1)
    report = report_of(start_bots(server.address, 8, 12))
    assert (report["ships_seen"], report["decode_errors"]) == (64, 0)
    assert report["shots"] > 0
    assert report["kbit_per_s"] <= 256


def test_a_slow_line_gets_fewer_snapshots_and_no_growing_queue(serve):
    server = serve("--bots", 48, "--seed", 1)
    with Relay(server.port, Line(round_trip=0.05, bits_per_second=64_000)) as relay:
        share, report = share_of_snapshots(server, relay, 1, 20)
    assert (report["joined"], report["dropped"], report["decode_errors"]) == (1, 0, 0)
    assert 0.05 < share < 0.75
    assert max(relay.queue_seconds[len(relay.queue_seconds) * 2 // 3:]) < 1.5


def test_a_client_reconnects_by_itself_to_the_same_seat(serve):
    server = serve("--bots", 0, "--max-players", 1)
    with Relay(server.port) as relay:
        bot = start_bots(relay.address, 1, 100)
        server.wait_for_log('"Bot 1" joined')
        wait_for(lambda: len(relay.clients) == 1 and relay.passed > 100, "the bot to be playing")
        relay.line = Line(loss=1)
        wait_for(lambda: len(relay.clients) == 2, "the bot to try again")
        relay.line = Line()
        server.wait_for_log('"Bot 1" came back')
        bot.terminate()
        report = report_of(bot)
        server.wait_for_log('"Bot 1" left')
    assert (report["joined"], report["dropped"], report["decode_errors"]) == (1, 1, 0)
    assert server.log().count("joined from") == 1


@pytest.mark.parametrize("seed", [2, 3])
def test_snapshots_are_small_and_true(tmp_path, seed):
    trace = tmp_path / "trace.csv"
    maker = ROOT / "tests" / "bench" / "make_trace.py"
    trace.write_bytes(subprocess.check_output([sys.executable, maker, "--seconds=4",
                                               f"--seed={seed}"]))
    result = run_json("driftyard-bench", "snapshots", trace)
    assert 1 < result["bytes_per_ship"] <= 5
    assert 0 < result["max_position_error_m"] <= 0.014
    assert 0 < result["max_angle_error_deg"] <= 0.2


def test_a_bad_trace_is_named_with_its_line(tmp_path):
    trace = tmp_path / "trace.csv"
    trace.write_text("tick,id,px,py,pz,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,hull\n0,0,nan\n")
    result = run("driftyard-bench", "snapshots", trace)
    assert result.returncode == 1
    assert "trace.csv:2: a row needs 15 numbers" in result.stderr
