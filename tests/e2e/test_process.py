"""The dedicated server as a process: signals, streams, its log, its folder and its rest."""
import fcntl
import json
import os
import re
import signal
import socket
import subprocess
import types
from pathlib import Path

import pytest

from programs import command, free_port, run, run_json, wait_for

TEXT_LINE = re.compile(r'\d{4}-\d\d-\d\dT[\d:.]{12}Z (info|warning|error)(?: (\w+))?'
                       r'((?: \w+=(?:"(?:[^"\\]|\\.)*"|[\d.e+-]+))*): (.*)')


@pytest.fixture
def start(tmp_path):
    """Starts a server as the caller wishes, and waits for nothing."""
    processes = []

    def begin(*arguments, within=(), port=0, **options):
        server = command("driftyard-server", "--bind", "127.0.0.1", "--port", port,
                         "--data", tmp_path / "data", *arguments)
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        processes.append(subprocess.Popen([*within, *server], text=True, **options))
        return processes[-1]

    yield begin
    for process in processes:
        process.kill()
        process.wait()


def listening(process):
    return types.SimpleNamespace(port=int(process.stdout.readline().split(":")[1]))


def unshared(*flags):
    prefix = ["unshare", *flags]
    if subprocess.run([*prefix, "true"], capture_output=True).returncode != 0:
        pytest.skip("namespaces cannot be made here")
    return prefix


def test_players_are_warned_and_the_world_saved_though_one_does_not_answer(serve, party):
    server = serve("--scenario", "universe", "--systems", 8)
    silent = party.join(server, name="Silent")
    party.drop(silent)
    player = party.join(server)
    server.process.terminate()
    party.until(lambda: ("", "The server is shutting down. It is saving the game first.")
                in player.heard("server"))
    warned_at = player.world.tick
    party.until(lambda: player.bye)
    assert server.process.wait(timeout=30) == 0
    assert run_json("driftyard-server", "check-save", "--data", server.data)["tick"] >= warned_at


def test_as_process_1_it_ignores_a_hangup_and_obeys_sigterm(start, party):
    outer = start(within=unshared("-Urpf", "--kill-child"))
    server = listening(outer)
    pid = int(Path(f"/proc/{outer.pid}/task/{outer.pid}/children").read_text())
    assert re.search(r"NSpid:.*\s1\n", Path(f"/proc/{pid}/status").read_text())
    os.kill(pid, signal.SIGHUP)
    party.join(server).leave()
    os.kill(pid, signal.SIGTERM)
    assert outer.wait(timeout=30) == 0
    assert outer.stderr.read().endswith("stopped\n")


def test_a_signal_ends_a_start_that_is_stuck(start, tmp_path):
    os.mkfifo(tmp_path / "never")
    process = start("--config", tmp_path / "never")
    with open(tmp_path / "never", "w"):
        process.terminate()
        assert process.wait(timeout=30) == 0


def test_closed_streams_become_neither_socket_nor_save(start, party):
    port = free_port(socket.SOCK_DGRAM)
    process = start(port=port, preexec_fn=lambda: os.closerange(0, 3))
    wait_for(lambda: f"0100007F:{port:04X}" in Path("/proc/net/udp").read_text(), "the port")
    party.join(types.SimpleNamespace(port=port)).leave()
    assert {os.readlink(f"/proc/{process.pid}/fd/{each}") for each in range(3)} == {"/dev/null"}
    process.terminate()
    assert process.wait(timeout=30) == 0


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_log_that_nobody_reads_holds_nothing_up(start, party, is_closed):
    reader, writer = os.pipe()
    os.write(writer, bytes(fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)))
    process = start("--scenario", "void", stderr=writer)
    os.close(writer)
    with open(reader, "rb") as log:
        if is_closed:
            log.close()
        player = party.join(listening(process))
        party.ticks(player, 5)
        player.leave()
        process.terminate()
        assert process.wait(timeout=30) == 0


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_name_is_one_field_of_one_line(serve, party, form):
    name = 'x\\" address="6.6.6.6": "}'
    server = serve("--scenario", "void", "--log-format", form)
    party.join(server, name=name).leave()
    server.wait_for_log("left")
    lines = server.log().splitlines()
    if form == "json":
        events = [json.loads(line) for line in lines]
        assert all(list(each)[:4] == ["time", "level", "event", "message"] for each in events)
    else:
        events = [{"event": event, **{key: json.loads(value) for key, value in re.findall(
            r' (\w+)=("(?:[^"\\]|\\.)*"|\S+)', fields)}}
            for _, event, fields, _ in (TEXT_LINE.fullmatch(line).groups() for line in lines)]
    [joined] = [each for each in events if each["event"] == "joined"]
    assert (joined["name"], joined["players"]) == (name, 1)
    assert joined["address"].startswith("127.0.0.1:")


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_control_or_broken_character_reaches_the_log(form):
    word = "a\n\r\x1b[2J\x9b\x85\u2028\u202e\u2066z".encode() + b"\xff\xed\xa0\x80"
    log = subprocess.run([*command("driftyard-server", "--log-format", form), word],
                         capture_output=True).stderr.decode()
    first, _, end = log.split("\n")
    message = json.loads(first)["message"] if form == "json" else first
    assert message.isprintable() and "[2J" in message and not end


def test_a_folder_that_cannot_be_written_says_whose_and_how_to_mend_it(start, tmp_path):
    stranger = unshared("-U", "--map-user=12345", "--map-group=12345")
    (tmp_path / "data").mkdir(0o500)
    process = start(within=stranger, env={})
    assert process.wait(timeout=30) == 1
    message = process.stderr.read()
    assert f"{tmp_path}/data as user id 12345" in message and "chown -R 12345:12345" in message
    (tmp_path / "data").chmod(0o700)
    assert listening(start(within=stranger, env={})).port


def test_a_late_comer_sees_what_happened_while_nobody_was_there(serve, party):
    server = serve("--scenario", "arena", "--bots", 0)
    first = party.join(server, name="First")
    left_at = first.world.tick
    first.leave()
    server.wait_for_log("left")
    run("driftyard-bot", "--connect", server.address, "--seconds", 0.5)
    second = party.join(server, name="Second")
    assert second.world.tick > left_at
    assert [each["pilot"]["name"] for each in second.world.entities.values()
            if "pilot" in each.states] == ["Second"]
