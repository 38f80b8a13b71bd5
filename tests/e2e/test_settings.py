"""The server's settings: their three sources, their mistakes, and the ways to see them."""
import json
import os
import re

import pytest

from programs import ROOT, run

KEY = "ab" * 32


@pytest.fixture
def ask(tmp_path):
    """Runs --print-settings with a file's text, variables and flags."""
    def start(*flags, file=None, **variables):
        if file is not None:
            (tmp_path / "etc").mkdir(exist_ok=True)
            (tmp_path / "etc/server.yaml").write_bytes(file.encode())
            flags = ("--config", "etc/server.yaml", *flags)
        prefixed = {f"DRIFTYARD_{name}": value for name, value in variables.items()}
        return run("driftyard-server", "--print-settings", *flags, cwd=tmp_path,
                   env={**os.environ, **prefixed})
    return start


@pytest.fixture
def in_force(ask):
    def start(*flags, part="value", **sources):
        result = ask("--json", *flags, **sources)
        assert (result.returncode, result.stderr) == (0, "")
        return {key: each[part] for key, each in json.loads(result.stdout).items()}
    return start


def test_the_reference_page_is_the_tables():
    page = run("driftyard-server", "--help-markdown").stdout
    assert (ROOT / "docs/settings.md").read_text() == page, \
        "run: driftyard-server --help-markdown > docs/settings.md"
    usage = run("driftyard-server", "--help").stdout
    flags = re.findall(r"^\| `(--[a-z-]+)", page, re.M)
    assert len(flags) > 20 and all(f"\n  {flag} " in usage for flag in flags)
    assert max(map(len, usage.splitlines())) <= 100


def test_a_flag_beats_a_variable_which_beats_the_file(in_force):
    sources = dict(file="port: 1\nbots: 1\nmax_players: 1\n", PORT="2", BOTS="2")
    keys = ("port", "bots", "max_players", "backups")
    assert [in_force("--port=3", **sources)[key] for key in keys] == [3, 2, 1, 6]
    origins = in_force("--port", 3, part="source", **sources)
    assert [origins[key] for key in keys] == [
        "--port", "DRIFTYARD_BOTS", "etc/server.yaml:3", "default"]


def test_a_stronger_source_replaces_a_list_and_can_turn_things_off(in_force):
    file = "mod: [/a, /b]\nrestore_backup: yes\npassword: x\n"
    assert in_force(file=file)["mod"] == ["/a", "/b"]
    assert in_force(file=file, MOD="/c, /d")["mod"] == ["/c", "/d"]
    assert in_force("--mod", "/e,f", "--mod=/g", file=file, MOD="/c")["mod"] == ["/e,f", "/g"]
    assert not in_force("--mod=", file=file)["mod"]
    assert in_force(file=file)["restore_backup"] is True
    assert in_force(file=file, RESTORE_BACKUP="0")["restore_backup"] is False
    for flag in ("--no-restore-backup", "--restore-backup=false"):
        assert in_force(flag, RESTORE_BACKUP="true")["restore_backup"] is False
    assert in_force(file=file, part="hidden")["password"]
    assert not in_force("--password=", file=file, part="hidden")["password"]


def test_a_files_text_stays_text_and_its_paths_start_beside_it(in_force, tmp_path):
    values = in_force(file="\ufeffname: no\r\ndata: world\r\nmod: packs/a\r\nbots:\r\n")
    assert (values["name"], values["bots"]) == ("no", None)
    assert values["data"] == str(tmp_path / "etc/world")
    assert values["mod"] == [str(tmp_path / "etc/packs/a")]
    assert in_force("--data", "world")["data"] == str(tmp_path / "world")


@pytest.mark.parametrize("sources", [
    {"file": ""}, {"file": "# port: 1\n"}, {"file": '---\npassword: ""\n'},
    {"PORT": "", "PASSWORD": "", "PASSWORD_FILE": "", "CONFIG": "", "NAME": "\n"},
    {"PORT": "udp://10.0.0.1:27815", "SERVICE_HOST": "10.0.0.1", "SERVICE_PORT_GAME": "1",
     "PORT_27815_UDP_ADDR": "10.0.0.1", "HTTP_PORT": "tcp://10.0.0.2:80"},
    {"BIN": "/bin", "QUALITY": "low"}])
def test_what_says_nothing_changes_nothing(in_force, sources):
    assert in_force(**sources) == in_force()


def test_variables_as_files_leave_them_mean_the_same(in_force, monkeypatch):
    clean = in_force(PORT="4000", NAME="It's ours", ROTATION="duel,arena", ALLOW_LIST="true")
    monkeypatch.setenv("\ufeffDRIFTYARD_PORT", "4000 \r")
    assert in_force(NAME='"It\'s ours"\r', ROTATION="'duel, arena'", ALLOW_LIST=" True",
                    PASSWORD='""', BOTS='""') == clean
    assert in_force(MOTD='"Hi", said "Ann"')["motd"] == '"Hi", said "Ann"'


def test_a_variable_far_from_any_setting_is_only_a_warning(ask):
    result = ask(IMAGE_TAG="1", HOME="/opt", ROOT="/opt", BUILD="7")
    assert result.returncode == 0
    assert "DRIFTYARD_IMAGE_TAG is no setting" in result.stderr


@pytest.mark.parametrize("flags, sources, message", [
    (["--max-players", "0"], {}, "--max-players takes a whole number from 1 to 4000, not '0'"),
    (["--name"], {}, "--name needs a value"),
    (["--scenario="], {}, "--scenario needs a value"),
    (["--pasword", "s3cret"], {}, "did you mean '--password'?"),
    (["--port", 1], {"PORT": "eighty"}, "DRIFTYARD_PORT takes a whole number"),
    ([], {"PASWORD": "s3cret"}, "DRIFTYARD_PASWORD; did you mean DRIFTYARD_PASSWORD?"),
    ([], {"password": "s3cret"}, "DRIFTYARD_password; did you mean DRIFTYARD_PASSWORD?"),
    ([], {"PASSWORD": '"s3cret"\r'}, "DRIFTYARD_PASSWORD has quotes around it"),
    ([], {"PROT": "1"}, "DRIFTYARD_PROT; did you mean DRIFTYARD_PORT?"),
    ([], {"LOG_FORMAT": "xml"}, "DRIFTYARD_LOG_FORMAT takes text or json, not 'xml'"),
    ([], {"RESTORE_BACKUP": "maybe"}, "DRIFTYARD_RESTORE_BACKUP takes true or false"),
    ([], {"PASSWORD": "s3cret" * 30}, "DRIFTYARD_PASSWORD is longer than the limit of 127"),
    ([], {"PASSWORD": "s3cret", "PASSWORD_FILE": "x"}, "both password and password-file"),
    ([], {"PASSWORD_FILE": "absent"}, "DRIFTYARD_PASSWORD_FILE: absent: cannot open it"),
    ([], {"CONFIG": "absent.yaml"}, "DRIFTYARD_CONFIG: absent.yaml: cannot open it"),
    ([], {"file": "\nmax-players: 3"}, "yaml:2: unknown setting 'max-players'; did you mean 'max_"),
    ([], {"file": "bots: 1\nport: 1.5"}, "server.yaml:2: 'port' takes a whole number"),
    ([], {"file": "name: [EU]"}, "server.yaml:1: 'name' takes one value, not a list"),
    ([], {"file": "owner: me"}, "server.yaml:1: 'owner' takes a public key"),
    ([], {"file": "port: 1\nport: 2"}, "server.yaml:2: the key 'port' is repeated"),
    ([], {"file": "password: #s3cret"}, "server.yaml:1: 'password' has no value; put it in quotes"),
    ([], {"file": "password:s3cret"}, "server.yaml:1: settings are lines of 'key: value'"),
])
def test_a_wrong_setting_names_itself_and_no_secret(ask, flags, sources, message):
    result = ask(*flags, **sources)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr and "s3cret" not in result.stderr


def test_all_mistakes_are_told_at_once_in_the_logs_format(ask):
    result = ask("--bots", "x", file="log_format: json\nprot: 1", PORT="y")
    assert [json.loads(line)["level"] for line in result.stderr.splitlines()].count("error") == 3


def test_what_is_printed_can_be_fed_back_and_has_no_secret(ask, in_force):
    flags = ["--name", 'no: "é" #1 \\', "--seed", 2 ** 64 - 1, "--mod", "a b", "--mod", "c,d",
             "--backup-minutes", 0.1, "--max-ship-cost", "1e15", "--owner", KEY,
             "--restore-backup", "--password", "s3cret", "--motd", "Hello\nthere"]
    printed = ask(*flags).stdout
    assert "s3cret" not in printed + ask("--json", *flags).stdout
    assert in_force(file=printed) == in_force(*flags)
    assert in_force(*flags)["seed"] == str(2 ** 64 - 1)
    assert in_force(*flags)["motd"] == "Hello\nthere"


def test_a_name_that_must_be_mended_is_a_warning(ask):
    result = ask("--json", "--name", "a\n" + "é" * 40)
    assert json.loads(result.stdout)["name"]["value"] == "a?" + "é" * 30
    assert "--name is held to one printable line of 63 bytes" in result.stderr


@pytest.mark.parametrize("name, text, password", [
    ("password-file", "open sesame\n", "open sesame"),
    ("password-file", "\ufeffsésame \r\n\r\n", "sésame "),
    ("config", "password: 007", "007")])
def test_players_need_the_password_as_it_was_meant(serve, party, tmp_path, name, text, password):
    (tmp_path / "file").write_bytes(text.encode())
    server = serve("--scenario", "void", f"--{name}", tmp_path / "file")
    assert party.join(server, password=password).world.player
    refused = run("driftyard-bot", "--connect", server.address, "--password", "7")
    assert refused.returncode == 1 and "password" in refused.stderr


@pytest.mark.parametrize("content, message", [
    (b"\n", "the file is empty"), (b"a\nb\n", "the password takes one line"),
    ("a".encode("utf-16"), "it holds a NUL byte")])
def test_an_unclear_password_file_stops_the_start(ask, tmp_path, content, message):
    (tmp_path / "secret").write_bytes(content)
    result = ask("--password-file", "secret")
    assert result.returncode == 2 and f"secret:1: {message}" in result.stderr
