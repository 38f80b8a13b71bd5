"""What a server does for its admins, and for nobody else, seen through the Python client."""
import json
import re
import shlex
import sqlite3
import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from programs import BIN, ROOT, Server, run, run_json
from saved_games import Trader, Universe, trade_until
from wire.link import key_of, new_key
from wire.messages import Bye, Type

VOID = ("--scenario", "void")


def public(key):
    return key.public.data.hex()


class Desk:
    """An admin's link to a server."""

    def __init__(self, party, server, data=None, key=None):
        self.party, self.server = party, server
        self.data = data or server.data
        self.key = key or key_of(bytes.fromhex((self.data / "admin.key").read_text()))
        self.link = party.admin_link(server, self.key)
        assert not self.link.bye

    def do(self, *words):
        answer = self.party.ask(self.link, *words)
        assert answer.ok and answer.json["ok"], answer.text
        return answer.json

    def fails(self, *words):
        answer = self.party.ask(self.link, *words)
        assert not answer.ok and answer.json["error"] == answer.text
        return answer.text

    def completes(self, *words):
        return self.party.ask(self.link, *words, kind=Type.COMPLETE).text.splitlines()

    def join(self, name, **options):
        return self.party.join(self.server, name=name, **options)

    def names(self):
        return [player["name"] for player in self.do("players")["players"]]

    def bye_of(self, client):
        return self.party.until(lambda: client.bye)

    def cut_off(self, client):
        """Its seat is then kept."""
        client.host.peers[0].disconnect_now()
        self.party.drop(client)
        self.server.wait_for_log("the seat is kept")


@pytest.fixture
def open_desk(serve, party):
    yield lambda *arguments, **options: Desk(party, serve(*VOID, *arguments), **options)
    party.hang_up()


@pytest.fixture
def desk(open_desk):
    return open_desk()


def test_an_admin_gets_into_a_full_locked_server_and_is_no_player(open_desk, party):
    desk = open_desk("--max-players", 1, "--password", "sesame", "--log-format", "json")
    ada = desk.join("Ada", password="sesame")
    status = Desk(party, desk.server).do("status")
    assert (status["players"], status["admin_links"], status["scenario"]) == (1, 2, "void")
    assert stat.S_IMODE((desk.data / "admin.key").stat().st_mode) == 0o600
    [player] = desk.do("players")["players"]
    assert (player["number"], player["name"], player["key"], player["address"], player["away"]) == (
        ada.number, "Ada", public(ada.key), "127.0.0.1", False)

    desk.do("say", "Back in", "five")
    party.until(lambda: ada.heard("admin") == [("Admin", "Back in five")])
    desk.server.wait_for_log("Back in")
    events = [json.loads(line) for line in desk.server.log().splitlines()]
    assert [(each["key"], each["command"]) for each in events if each["event"] == "admin_command"] \
        == [(public(desk.key), words) for words in ("status", "players", 'say "Back in" five')]


def test_no_other_key_changes_anything_or_floods_the_log(desk, party):
    before = (desk.data / "access.yaml").read_bytes()
    eve = desk.join("Eve")
    code, reason = party.admin_link(desk.server, eve.key).bye
    assert code == Bye.NOT_ADMIN and public(eve.key) in reason
    began = time.monotonic()
    for words in [("stop",), ("admins", "add", "Eve"), ("players",), ("drain",)] * 15:
        assert "not an admin" in party.ask(eve, *words).text
    assert not party.ask(eve, "kick", "", kind=Type.COMPLETE).ok
    assert desk.do("status")["state"] == "running"
    desk.server.wait_for_log('command="status"')
    assert 1 <= desk.server.log().count("admin_refused") <= 11 + (time.monotonic() - began) / 5
    assert (desk.data / "access.yaml").read_bytes() == before


def test_links_and_commands_are_bounded(desk, party):
    links = [party.admin_link(desk.server, desk.key) for _ in range(16)]
    assert [link.bye and link.bye[0] for link in links] == [None] * 15 + [Bye.FULL]
    asked = [desk.link.command("bans") for _ in range(400)]
    party.until(lambda: asked[-1] in desk.link.answers)
    answers = [desk.link.answers[each] for each in asked]
    assert all(answer.ok for answer in answers[:100])
    assert any("Too many commands" in answer.text for answer in answers)
    links[0].send([Type.COMMAND, 1, ["say", "\x1b[2J"]])
    assert desk.bye_of(links[0])[0] == Bye.MALFORMED


def test_help_and_completion_come_from_the_table_and_the_docs_list_it(desk):
    page = "".join((ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
                   for name in ("admin", "editing", "reloading"))
    for each in desk.do("help")["commands"]:
        assert f"| `{each['name']} {each['usage']}".strip().replace("|A", "\\|A").replace(
            "|K", "\\|K") + "`" in page
    desk.join("Red Baron")
    assert desk.completes("ba") == ["ban", "bans", "backup"]
    assert desk.completes("admins", "") == ["list", "add", "remove"]
    assert desk.completes("kick", "r") == ["Red Baron"]
    assert desk.completes("scenario", "du") == ["duel"]
    assert desk.completes("nonsense", "x", "") == []
    assert "did you mean 'kick'?" in desk.fails("kik")
    assert desk.fails("kick") == "Usage: kick WHO [REASON]"
    assert "Usage" in desk.fails("drain", "cancle")
    assert "keeps no save" in desk.fails("backup")


def test_no_name_makes_a_kick_hit_the_wrong_player(desk):
    red, baron = desk.join("Red"), desk.join("Red Baron")
    one, mimic = desk.join("1"), desk.join(public(red.key)[:12])
    desk.join("10.0.0.1")
    everyone = desk.names()
    for words in [("kick", "1"), ("kick", "Red", "Baron"), ("kick", public(red.key)[:12]),
                  ("ban", "10.0.0.1"), ("admins", "add", "1")]:
        assert "could mean" in desk.fails(*words)
    for word in ("Re", "red", "Red B", "", "9", public(red.key)[:7]):
        assert "No player" in desk.fails("kick", word)
    assert desk.names() == everyone

    desk.do("kick", "Red Baron", "Too", "loud")
    assert desk.bye_of(baron) == (Bye.KICKED, "You were kicked by an admin: Too loud")
    assert "could mean" in desk.fails("kick", "Red", "Baron")
    assert "has left" in desk.fails("kick", "Red Baron")
    assert desk.do("kick", " 1")["numbers"] == [one.number]
    assert desk.do("kick", public(mimic.key))["numbers"] == [mimic.number]
    assert desk.names() == ["Red", "10.0.0.1"]
    assert desk.do("ban", "Red Baron")["key"] == public(baron.key)
    assert desk.do("kick", "#1")["numbers"] == [red.number]


def test_a_ban_holds_for_players_and_kept_seats_until_it_ends(desk, party):
    bob, cat = desk.join("Bob"), desk.join("Cat")
    assert "not a time" in desk.fails("ban", "Bob", "30", "minutes")
    assert "before the reason" in desk.fails("ban", "Bob", "ramming", "30m")
    assert desk.do("ban", "Bob", "7d", "Ramming")["removed"] == 1
    code, reason = desk.bye_of(bob)
    assert code == Bye.BANNED
    assert re.fullmatch(r"You are banned .* for (7d|6d 23h): Ramming", reason)
    assert party.refused(desk.server, key=bob.key, name="Alias")[0] == Bye.BANNED

    desk.cut_off(cat)
    assert desk.do("players")["players"][0]["away"]
    until = desk.do("ban", "Cat", "2s")["until"]
    assert desk.names() == []
    party.until(lambda: time.time() > until + 0.05)
    desk.join("Cat", key=cat.key)
    assert [ban["name"] for ban in desk.do("bans")["bans"]] == ["Bob"]
    desk.do("unban", "Bob")
    desk.join("Bob", key=bob.key)


def test_an_address_ban_spares_admins_and_other_addresses(desk, party):
    inside = desk.join("Inside", source="127.0.0.3")
    desk.join("Outside", source="127.0.0.4")
    boss = desk.join("Boss", key=desk.key)
    assert party.ask(boss, "ban", "127.0.0.0/30").json["removed"] == 1
    assert desk.bye_of(inside)[0] == party.refused(desk.server)[0] == Bye.BANNED
    assert Desk(party, desk.server).names() == ["Outside", "Boss"]
    assert "is an admin" in desk.fails("ban", "Boss")
    desk.do("unban", "127.0.0.0/30")
    desk.join("Back")


def test_admins_come_and_go_on_live_links_but_the_last_stays(desk, party):
    assert "last admin" in desk.fails("admins", "remove", "admin.key")
    ada = desk.join("Ada")
    desk.do("admins", "add", "Ada")
    second = Desk(party, desk.server, key=ada.key)
    assert party.ask(ada, "status").ok
    desk.do("admins", "remove", "Ada")
    assert desk.bye_of(second.link)[0] == Bye.NOT_ADMIN
    assert not party.ask(ada, "status").ok

    desk.do("admins", "add", public(ada.key), "Ada", "L.")
    both = [desk.link.command("admins", "remove", name) for name in ("Ada L.", "admin.key")]
    party.until(lambda: both[1] in desk.link.answers)
    assert [desk.link.answers[each].ok for each in both] == [True, False]


def test_the_allow_list_tells_a_stranger_what_to_ask_for(open_desk, party):
    boss, guest = new_key(), new_key()
    desk = open_desk("--allow-list", "--admin", public(boss), key=boss)
    code, reason = party.refused(desk.server, key=guest)
    assert code == Bye.NOT_ALLOWED
    desk.do("allow", "add", reason.split()[-1], "Guest")
    player = desk.join("Guest", key=guest)
    desk.join("Boss", key=boss)
    assert desk.do("allow")["allowed"] == [{"key": public(guest), "name": "Guest"}]
    desk.do("allow", "remove", "Guest")
    assert desk.bye_of(player)[0] == Bye.NOT_ALLOWED
    assert "setting" in desk.fails("admins", "remove", public(boss))


def test_a_draining_server_lets_players_finish_and_then_stops(desk, party):
    ada = desk.join("Ada")
    desk.do("scenario", "duel")
    party.until(lambda: desk.do("status")["scenario"] == "duel")
    desk.do("drain")
    assert party.refused(desk.server)[0] == Bye.DRAINING
    desk.do("drain", "cancel")
    bob = desk.join("Bob")
    desk.do("drain")
    desk.cut_off(ada)
    ada = desk.join("Ada", key=ada.key, resume=ada.number)
    assert Desk(party, desk.server).do("status")["state"] == "draining"
    desk.link.leave()
    ada.leave()
    bob.leave()
    party.until(lambda: desk.server.process.poll() is not None)
    assert desk.server.process.returncode == 0


def test_servers_that_share_a_folder_lose_no_entry_even_when_killed(tmp_path, party, serve):
    data = tmp_path / "shared"
    with ThreadPoolExecutor() as pool:
        servers = list(pool.map(
            lambda name: Server(tmp_path / name, *VOID, "--data", data), ["a", "b", "c"]))
    try:
        desks = [Desk(party, server, data) for server in servers]
        friend = new_key()
        desks[0].do("admins", "add", public(friend))
        desks[1].do("allow", "add", public(friend))
        victim = desks[2].join("Victim", source="127.0.0.9")
        desks[0].do("ban", "127.0.0.9")
        assert desks[2].bye_of(victim)[0] == Bye.BANNED
        asked = [(desk.link, desk.link.command("ban", f"10.0.{number}.{host}"))
                 for host in range(6) for number, desk in enumerate(desks)]
        party.until(lambda: all(each in link.answers for link, each in asked))
        assert all(link.answers[each].ok for link, each in asked)
    finally:
        for server in servers:
            server.process.kill()
            server.stop()
    desk = Desk(party, serve(*VOID, "--data", data), data, friend)
    assert len(desk.do("bans")["bans"]) == 19
    assert (len(desk.do("admins")["admins"]), len(desk.do("allow")["allowed"])) == (2, 1)
    desk.do("admins", "remove", "admin.key")
    desk.do("stop")
    party.until(lambda: desk.server.process.poll() == 0)
    assert party.admin_link(serve(*VOID, "--data", data), desks[0].key).bye[0] == Bye.NOT_ADMIN
    party.hang_up()


def test_the_file_may_be_edited_and_a_broken_one_is_left_alone(desk):
    file = desk.data / "access.yaml"
    bob = desk.join("Bob")
    lists = yaml.safe_load(file.read_text())
    lists["bans"] = [public(bob.key), *(f"10.0.{i // 250}.{i % 250}" for i in range(3000))]
    file.write_text(yaml.safe_dump(lists))
    assert desk.bye_of(bob)[0] == Bye.BANNED

    broken = "version: 1\nbans:\n  - address: 10.0.0.300\n"
    file.write_text(broken)
    assert f"{file}:3: '10.0.0.300' is not an address" in desk.fails("ban", "10.9.9.9")
    assert len(desk.do("bans")["bans"]) == 3001
    result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, "--data", desk.data)
    assert (result.returncode, result.stdout) == (1, "") and f"{file}:3:" in result.stderr
    assert file.read_text() == broken


def documented_steps():
    page = (ROOT / "docs" / "admin.md").read_text(encoding="utf-8")
    block = page.split("### Restoring")[1].split("```sh\n")[1].split("```")[0]
    return [shlex.split(line, comments=True) for line in block.splitlines()]


@pytest.fixture
def universe(tmp_path):
    universe = Universe(tmp_path, "--seed", 7)
    yield universe
    universe.stop()


def test_a_backup_made_under_load_restores_by_the_documented_steps(universe, party):
    server = universe.start()
    desk = Desk(party, server, universe.data)
    traders = [Trader(f"Trader {number}") for number in range(3)]
    for trader in traders:
        trader.join(party, server)
    trade_until(party, traders, lambda: all(trader.confirmed for trader in traders))

    hindrance = sqlite3.connect(universe.file, timeout=30)
    hindrance.execute("BEGIN IMMEDIATE")  # the server's commits now wait
    locked_at = desk.do("status")["tick"]
    trade_until(party, traders, lambda: traders[0].client.world.tick > locked_at + 5)
    tick = desk.do("status")["tick"]
    least = [trader.status["ticket"] for trader in traders]
    asked = [desk.link.command("save"), desk.link.command("backup")]
    trade_until(party, traders, lambda: traders[0].client.world.tick > tick + 20)
    desk.do("ban", "10.0.0.1")
    assert not desk.link.answers.keys() & asked
    hindrance.close()
    trade_until(party, traders, lambda: asked[1] in desk.link.answers)
    saved, backup = (desk.link.answers[each].json for each in asked)
    assert tick <= saved["tick"] <= backup["tick"]

    copy = run_json("driftyard-server", "check-save", backup["file"], "--state", "career")
    tickets = {each["name"]: each["ticket"] for each in copy["states"]["career"]}
    assert copy["money"]["balances"] and copy["tick"] >= backup["tick"]
    assert all(tickets[trader.name] >= ticket for trader, ticket in zip(traders, least))
    trade_until(party, traders,
                lambda: all(trader.status["ticket"] > tickets[trader.name] for trader in traders))
    early = run("driftyard-server", "restore", backup["file"], "--data", universe.data)
    assert early.returncode == 1 and "in use" in early.stderr

    party.hang_up()
    stop, restore, _ = ([word.replace("/srv/driftyard", str(universe.data))
                         .replace("HOST:PORT", server.address) for word in words]
                        for words in documented_steps())
    subprocess.run([BIN / stop[0], *stop[1:]], check=True, timeout=60)
    assert server.process.wait(timeout=30) == 0
    last = universe.check()
    subprocess.run([BIN / restore[0], *restore[1:]], check=True, timeout=60)
    assert universe.check()["state_hash"] == copy["state_hash"] != last["state_hash"]
    replaced = run_json("driftyard-server", "check-save",
                        universe.data / "universe.replaced-1.sqlite")
    assert replaced["state_hash"] == last["state_hash"]

    party.members.clear()
    server = universe.start()
    traders[0].join(party, server)
    assert traders[0].status["ticket"] == tickets["Trader 0"]
    assert len(Desk(party, server, universe.data).do("bans")["bans"]) == 1
    party.hang_up()

    damaged = universe.folder / "universe.kept-9.sqlite"
    damaged.write_bytes(b"not a save")
    result = run("driftyard-server", "restore", damaged, "--data", universe.folder / "other")
    assert result.returncode == 1 and "damaged" in result.stderr
    assert not (universe.folder / "other").exists()
