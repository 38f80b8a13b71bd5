"""driftyard-admin as a command, as a script, and as a prompt at a real terminal."""
import fcntl
import json
import os
import pty
import select
import socket
import struct
import subprocess
import termios

import msgpack
import pytest

from programs import command, run, wait_for
from wire.bulk import chunks_of
from wire.messages import RELIABLE
from wire.mock_server import MockServer

ADMIN_HELLO, COMMAND, COMPLETE, ANSWER = 17, 18, 19, 20
PROMPT = "driftyard> "


@pytest.fixture
def server(serve):
    return serve("--scenario", "void")


def flags(server):
    return "--connect", server.address, "--identity", server.data / "admin.key"


def admin(server, *words, **options):
    return run("driftyard-admin", *flags(server), *words, **options)


def failure(*arguments, status=1):
    result = run("driftyard-admin", *arguments, "--json", stdin=subprocess.DEVNULL)
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["ok"]) == (status, False)
    return answer["error"]


class Terminal:
    def __init__(self, *arguments):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 200, 0, 0))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command("driftyard-admin", *arguments)], stdin=slave,
            stdout=slave, stderr=slave, env={**os.environ, "TERM": "xterm", "LC_ALL": "C"})
        self.slave = slave
        self.unread = b""
        self.expect(PROMPT)

    def expect(self, text):
        def has_come():
            if select.select([self.master], [], [], 0)[0]:
                self.unread += os.read(self.master, 65536)
            return text.encode() in self.unread
        wait_for(has_come, repr(text))
        self.unread = self.unread.split(text.encode(), 1)[1]

    def type(self, keys):
        wait_for(lambda: not termios.tcgetattr(self.slave)[3] & termios.ICANON, "the editor")
        os.write(self.master, keys.encode())

    def enter(self, keys, answer="\n"):
        self.type(keys + "\r")
        self.expect(answer)
        self.expect(PROMPT)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


@pytest.fixture
def terminal():
    opened = []
    yield lambda *arguments: opened.append(Terminal(*arguments)) or opened[-1]
    for one in opened:
        one.close()


def test_one_command_with_json_anywhere_and_dashes_in_its_words(server):
    for words in (("--json", "status"), ("status", "--json")):
        assert json.loads(admin(server, *words).stdout)["scenario"] == "void"
    assert admin(server, "say", "-hi", "-5", "--", "--json").returncode == 0
    server.wait_for_log("say -hi -5 --json")
    assert "frob" in failure(*flags(server), "frob")
    assert "printable" in failure(*flags(server), "say", "\x1b[2J")
    assert "limit" in failure(*flags(server), "say", "x" * 2000)
    assert failure(*flags(server), "--frob", status=2)
    assert admin(server, "stop").returncode == 0
    assert server.process.wait(timeout=20) == 0


def test_it_finds_the_server_of_its_own_machine(server, tmp_path):
    config = tmp_path / "server.yaml"
    config.write_text(f"port: {server.port}\ndata: {server.data.relative_to(tmp_path)}\n")
    for variables in ({"DRIFTYARD_DATA": str(server.data), "DRIFTYARD_PORT": str(server.port)},
                      {"DRIFTYARD_CONFIG": str(config)}):
        assert run("driftyard-admin", "status", env={**os.environ, **variables}).returncode == 0


def test_identities_are_made_only_when_asked_for(server, tmp_path):
    file = tmp_path / "keys" / "ann.key"
    as_ann = "--connect", server.address, "--identity", file
    assert str(file) in failure(*as_ann, "status") and not file.parent.exists()
    key = run("driftyard-admin", "--new-identity", file).stdout.strip()
    assert file.stat().st_mode & 0o077 == 0
    assert "there already" in failure("--new-identity", file)
    assert run("driftyard-admin", "--identity", file, "--public-key").stdout.strip() == key
    assert key in failure(*as_ann, "stop")
    assert admin(server, "admins", "add", key).returncode == 0
    file.chmod(0o400)
    file.parent.chmod(0o500)
    assert run("driftyard-admin", *as_ann, "status").returncode == 0
    file.parent.chmod(0o700)
    file.chmod(0o600)
    file.write_text("damaged")
    assert f"{file}:1" in failure(*as_ann, "status") and file.read_text() == "damaged"


def test_a_pinned_key_is_held_to(server):
    error = failure(*flags(server), "--server-key", "ab" * 32, "stop")
    real = error.split("has the key ")[1][:64]
    assert real in server.log()
    assert admin(server, "--server-key", real, "status").returncode == 0


def test_a_server_that_never_answers_is_a_failure(tmp_path):
    run("driftyard-admin", "--new-identity", tmp_path / "key")
    with socket.socket(type=socket.SOCK_DGRAM) as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "No answer" in failure("--connect", f"127.0.0.1:{deaf.getsockname()[1]}",
                                      "--identity", tmp_path / "key", "status")


def test_a_script_reports_each_line(server):
    script = "\ufeff# nightly\r\n\r\nsay don't \"go\"\r\nfrob\r\nstatus"
    result = admin(server, "--json", input=script)
    report = json.loads(result.stdout)
    assert result.returncode == 1 and report["error"].startswith("line 4: ")
    assert [answer["ok"] for answer in report["answers"]] == [True, False, True]
    assert "void" not in admin(server, "--stop-on-error", input=script).stdout
    assert admin(server, input="status\n" * 110 + "quit\nfrob\n").returncode == 0


def test_the_prompt_completes_and_remembers(server, terminal):
    first = terminal(*flags(server))
    first.type("st\t")
    first.expect("stop")
    first.enter("atu\t", "void")
    first.enter("say Zoë")
    server.wait_for_log("say Zoë")
    first.type("stop")
    first.expect("stop")
    first.type("\x03")
    first.expect(PROMPT)
    first.enter("frob", "error: ")
    first.type("\x04")
    assert first.process.wait(timeout=20) == 0
    terminal(*flags(server)).enter("\x1b[A" * 3, "void")


def test_the_prompt_outlives_a_crash_and_repeats_nothing(server, serve, terminal):
    prompt = terminal(*flags(server))
    prompt.enter("say before")
    server.process.kill()
    server.process.wait()
    again = serve("--scenario", "void", "--port", server.port, "--data", server.data)
    prompt.enter("say after")
    again.wait_for_log("say after")
    assert again.log().count("say after") == 1 and "say before" not in again.log()


class Answerer(MockServer):
    """Welcomes any admin, and answers every command alike."""

    def _receive(self, link, channel, packet):
        data = link.receive(channel, packet)
        kind, *rest = msgpack.unpackb(data) if data else [None]
        if kind == ADMIN_HELLO:
            link.send(RELIABLE, [ANSWER, 0, True, "", "{}"])
        elif kind in (COMMAND, COMPLETE):
            for chunk in chunks_of([ANSWER, rest[0], True, *self._scripts]):
                link.send(RELIABLE, chunk)


@pytest.mark.parametrize("text, object_text, status", [
    ("row\n" * 9000 + "end", "{}", 0), ("\x1b[2J", "{}", 1), ("\x9b2J", "{}", 1),
    ("fine", "{} {}", 1)], ids=["large", "escape", "c1", "two objects"])
def test_only_plain_answers_reach_the_terminal(tmp_path, text, object_text, status):
    run("driftyard-admin", "--new-identity", tmp_path / "key")
    mock = Answerer([text, object_text])
    output = tmp_path / "output"
    with output.open("w") as file:
        process = subprocess.Popen(command("driftyard-admin", "--connect", mock.address,
                                           "--identity", tmp_path / "key", "status"),
                                   stdout=file, stderr=file)
    wait_for(lambda: mock.poll() or process.poll() is not None, "the answer")
    assert process.returncode == status
    assert "2J" not in output.read_text() and (status or output.read_text() == text + "\n")
