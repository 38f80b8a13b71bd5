"""The dedicated server and the bot, as an operator runs them."""
import json
import resource
import shutil
import signal
import socket
import subprocess

import pytest

from monitoring import HTTP, Pages
from programs import BIN, command, run, run_json, wait_for


def bots(server, count, seconds):
    return run_json("driftyard-bot", "--connect", server.address, "--count", count,
                    "--seconds", seconds)


def start_bot(server, seconds=60):
    return subprocess.Popen(
        command("driftyard-bot", "--connect", server.address, "--seconds", seconds, "--json"),
        stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_eight_bots_join_an_arena_and_see_each_other(serve):
    report = bots(serve("--scenario", "arena", "--bots", 0), 8, 4)
    assert (report["joined"], report["dropped"], report["decode_errors"]) == (8, 0, 0)
    assert report["ships_seen"] == 8
    assert report["snapshots"] > 8 and report["kbit_per_s"] > 0


def a_light_bot_has_shot(server):
    def ask(*words):
        return run_json("driftyard-admin", "--connect", server.address, "--identity",
                        server.data / "admin.key", *words)

    pilots = (entity["serial"] for entity in ask("entities", "player")["entities"])
    states = (ask("inspect", serial)["states"] for serial in sorted(pilots, reverse=True))
    light = next(pilot for pilot in states if int(pilot["pilot"]["name"].split()[1]) > 16)
    return light["marksmanship"]["shots"] > 0


def test_light_bots_share_sockets_and_are_served_as_players_are(serve):
    def allow_few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40))

    server = serve("--scenario", "arena", "--bots", 0, *HTTP)
    bot = subprocess.Popen(
        command("driftyard-bot", "--connect", server.address, "--count", 50, "--seconds", 100,
                "--light", "--json"), stdout=subprocess.PIPE, preexec_fn=allow_few_files)
    pages = Pages(server)
    try:
        wait_for(lambda: pages["players"] == 50, "all to join")
        # Snapshots that are not acknowledged dwindle to two a second, and count as lost.
        enough = pages["snapshots_sent_total"] + 50 * 80
        wait_for(lambda: pages["snapshots_sent_total"] > enough, "80 snapshots each")
        assert pages["snapshots_lost_total"] < 50 * 4
        wait_for(lambda: a_light_bot_has_shot(server), "a light bot to shoot")
    finally:
        bot.terminate()
    report = json.loads(bot.communicate(timeout=30)[0])
    assert (report["joined"], report["dropped"], report["decode_errors"]) == (50, 0, 0)
    assert report["fewest_snapshots_per_s"] > 0 and report["most_kbit_per_s"] > 0
    wait_for(lambda: pages["players"] + pages["players_away"] == 0, "their goodbyes")


def test_ai_ships_are_seen_and_take_no_players_place(serve):
    report = bots(serve("--scenario", "arena", "--bots", 5, "--max-players", 2), 2, 3)
    assert (report["joined"], report["ships_seen"]) == (2, 7)


def test_a_full_server_says_so(serve):
    server = serve("--max-players", 2)
    result = run("driftyard-bot", "--connect", server.address, "--count", 3, "--seconds", 3)
    assert result.returncode == 1
    assert "The server is full." in result.stderr
    assert "Joined         2" in result.stdout


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_server_cleanly_and_players_hear_why(serve, stop):
    server = serve()
    bot = start_bot(server)
    server.wait_for_log("joined")
    server.process.send_signal(stop)
    assert server.process.wait(timeout=20) == 0
    assert "The server has shut down." in bot.communicate(timeout=30)[1]
    assert server.data.is_dir()


def test_a_port_in_use_is_named(serve, tmp_path):
    server = serve()
    result = run("driftyard-server", "--bind", "127.0.0.1", "--port", server.port,
                 "--data", tmp_path / "second")
    assert result.returncode == 1
    assert f"{server.address}: the port is already in use" in result.stderr
    assert result.stdout == ""


def test_a_server_that_does_not_answer_is_named():
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        address = "127.0.0.1:%d" % silent.getsockname()[1]
        result = run("driftyard-bot", "--connect", address, "--seconds", 60)
    assert result.returncode == 1
    assert f"No answer from {address}" in result.stderr


def test_stray_datagrams_disturb_nobody(serve):
    server = serve()
    bot = start_bot(server, seconds=3)
    server.wait_for_log("joined")
    with socket.socket(type=socket.SOCK_DGRAM) as stray:
        for size in (0, 1, 7, 48, 1400, 5000, 60000):
            stray.sendto(bytes(range(256)) * (size // 256) + b"\xff" * (size % 256),
                         ("127.0.0.1", server.port))
    assert '"dropped": 0' in bot.communicate(timeout=30)[0]
    assert bot.returncode == 0


@pytest.mark.parametrize("program, arguments, status, message", [
    ("driftyard-server", ["--scenario", "aren"], 1, "did you mean 'arena'"),
    ("driftyard-server", ["--port", "70000"], 2, "--port takes a whole number"),
    ("driftyard-server", ["--prot", "1"], 2, "did you mean '--port'"),
    ("driftyard-server", ["stimulate"], 2, "unexpected argument"),
    ("driftyard-bot", [], 2, "--connect"),
    ("driftyard-bot", ["--connect", "127.0.0.1:none"], 1, "is not HOST or HOST:PORT"),
])
def test_wrong_calls(program, arguments, status, message):
    local = ["--bind", "127.0.0.1"] if program == "driftyard-server" else []
    result = run(program, *arguments, *local)
    assert result.returncode == status
    assert message in result.stderr


@pytest.mark.parametrize("program", ["driftyard-server", "driftyard-bot"])
def test_help_and_version(program):
    assert run(program, "--help").stdout.startswith(f"Usage: {program}")
    assert run(program, "--version").stdout.startswith(f"{program} 0.")


def test_the_server_links_nothing_of_the_clients():
    libraries = subprocess.check_output(["ldd", BIN / "driftyard-server"], text=True)
    assert "libode" in libraries
    assert not any(name in libraries for name in ("SDL", "libGL", "libX11", "libopenal"))


def test_an_installed_tree_can_be_moved(tmp_path):
    subprocess.run(["cmake", "--install", BIN.parent, "--prefix", tmp_path / "here"], check=True,
                   capture_output=True)
    moved = shutil.move(tmp_path / "here", tmp_path / "over there é")
    arguments = ["simulate", "--scenario", "duel", "--seconds", "2"]
    output = subprocess.check_output([moved / "bin" / "driftyard-server", *arguments], cwd="/")
    assert output.decode() == run("driftyard-server", *arguments).stdout
