"""Admins' edits of a running game, as its players, its log, its recording and its save see them."""
import json
import time

import pytest

from programs import run, run_json
from recordings import Recording
from saved_games import Universe
from test_admin_commands import Desk
from wire.client import Client


class Editor(Desk):
    def say(self, line):
        return self.do(*line.split())

    def refuses(self, line):
        return self.fails(*line.split())

    def get(self, entity, path):
        return self.say(f"get {entity} {path}")["value"]

    def spawn(self, words):
        return self.say(f"spawn {words}")["serial"]

    def step(self, ticks):
        goal = self.say(f"step {ticks}")["tick"]
        self.party.until(lambda: self.tick() >= goal)
        return goal

    def tick(self):
        time.sleep(0.05)  # within the server's rate, since it is asked in loops
        return self.say("status")["tick"]


@pytest.fixture
def open_editor(serve, party):
    yield lambda scenario, *arguments: Editor(party, serve("--scenario", scenario, *arguments))
    party.hang_up()


@pytest.fixture
def editor(open_editor):
    opened = open_editor("void")
    opened.say("pause")
    return opened


def test_values_go_in_as_yaml_and_come_back_as_json(editor):
    ship = editor.spawn("raider 10 20 30")
    editor.say(f"set {ship} identity.name Red: one #1")
    assert editor.do("inspect", "Red: one #1")["states"]["form"]["position"] == [10, 20, 30]
    editor.say(f"turn #{ship} 10 -20 130")
    assert editor.get(ship, "form.orientation") == pytest.approx([10, -20, 130])
    editor.say(f"state add {ship} route {{speed: 40, waypoints: [[1, 2, 3]]}}")
    editor.say(f"set {ship} route.waypoints.1 [4, 5, 6]")
    assert editor.get(ship, "route.waypoints") == [[1, 2, 3], [4, 5, 6]]
    editor.say(f"set {ship} guns.barrels.0 {{heat: 0.5}}")
    assert editor.get(ship, "guns.barrels.0.heat") == 0.5

    rock = editor.spawn(f"rock asteroid-3 near {ship}")
    assert editor.say(f"set {ship} targeting.target {rock}")["value"] == rock
    assert editor.say(f"set {ship} targeting.target null")["value"] is None
    assert [each["serial"] for each in editor.say("entities ASTEROID")["entities"]] == [rock]
    assert [each["serial"] for each in editor.say("entities route")["entities"]] == [ship]

    guns = len(editor.get(ship, "guns.barrels"))
    editor.say(f"form {ship} corvette")
    assert len(editor.get(ship, "guns.barrels")) != guns
    editor.say(f"state remove {ship} form")
    assert "guns" not in editor.say(f"inspect {ship}")["states"]
    editor.say(f"delete {rock}")
    assert "no entity" in editor.refuses(f"inspect {rock}")


def test_a_refusal_says_why_and_changes_nothing(open_editor):
    editor = open_editor("convoy")
    editor.say("pause")
    ship = editor.spawn("raider")
    before = [editor.say(f"inspect {each}") for each in (ship, "escort", "game")]
    for line, reason in {
        "set game level.view_range 5": "from 100 to",
        "set game level.bots many": "many",
        "set game level.nme x": "did you mean 'name'",
        "set game level.filled 1": "the game's own",
        "set game level.scenario void": "while the game runs",
        "set game level.ship station": "not a ship",
        "set game level.player nobody": "nobody",
        "set game launch.paints [[1, 0, 0], [9, 0, 0]]": "9",
        "set game launch.paints.99 [1, 0, 0]": "no item '99'",
        "set game guns.heat 1": "no state 'guns'",
        "set escort objective.deliver game": "has no wave",
        "set escort objective.to null": "'to'",
        f"set {ship} flight.mode warp": "assist",
        f"set {ship} identity.space {ship}": "no space",
        f"set {ship} form.velocity [1, 2": "form.velocity",
        f"state add {ship} route {{speed: 1, lop: true}}": "did you mean 'loop'",
        f"state add {ship} level": "only the game",
        "state add game guns": "needs a form",
        f"state remove {ship} identity": "only the game",
        "delete game": "cannot be deleted",
        "delete haulers": "relies on it",
        "set scouts wave.entity ship": "form",
        "spawn raidr": "did you mean 'raider'",
        "spawn raider 1 2": "Usage",
        "move game 1 2 3": "no form",
        f"move {ship} 1 2 1e12": "must be from",
        f"move {ship} 1 2 nan": "not a number",
        "invoke game shoot": "the state 'guns'",
        f"cancel {ship} goto": "not doing",
        f"behaviour {ship} figter": "did you mean 'fighter'",
        "speed 100": "from 0.1 to 8",
        "step 0.5": "whole number",
    }.items():
        assert reason in editor.refuses(line), line
    assert [editor.say(f"inspect {each}") for each in (ship, "escort", "game")] == before
    assert editor.spawn("raider") == ship + 1


def test_a_player_sees_edits_while_paused_and_is_told_of_the_clock(open_editor, party):
    editor = open_editor("void")
    ada = editor.join("Ada")
    party.until(lambda: ada.world.avatar)
    tick = editor.say("pause")["tick"]
    party.until(lambda: ada.paused)
    ship = editor.spawn("ship 0 0 -300")
    party.until(lambda: ship in ada.world.entities)
    seen = ada.world.entities[ship]
    editor.say("set game level.name Edited")
    party.until(lambda: ada.world.game["level"]["name"] == "Edited")
    samples = len(seen.track)
    editor.say(f"move {ship} 100 0 -300")
    party.until(lambda: len(seen.track) > samples)
    assert editor.say("status")["state"] == "paused" and editor.tick() == tick

    editor.say(f"state remove {ship} flight")
    editor.say(f"set {ship} form.velocity [0, 60, 0]")
    assert editor.step(10) == tick + 10
    assert editor.get(ship, "form.position") == pytest.approx([100, 10, -300], abs=1e-6)
    editor.say(f"delete {ship}")
    party.until(lambda: seen.gone)
    bo = party.add(Client(editor.server.port, name="Bo"))
    party.until(lambda: bo.heard("server") == [("", "The game is paused.")])
    editor.say("speed 2")
    editor.say("resume")
    party.until(lambda: bo.world.avatar and not ada.paused and len(ada.heard("admin")) == 3)
    assert [text for _, text in ada.heard("admin")] == [
        "The game is paused.", "Time runs at 2 times its rate.", "The game goes on."]


def test_rules_change_in_mid_match(open_editor, party):
    editor = open_editor("arena", "--bots", 0)
    ada = editor.join("Ada")
    party.until(lambda: ada.world.avatar)
    editor.say("set game level.fill 2")
    party.until(lambda: len(ada.world.having("pilot")) == 2)
    editor.say("set game level.fill 0")
    party.until(lambda: len(ada.world.having("pilot")) == 1)


def test_everything_completes(editor):
    ship = str(editor.spawn("raider"))
    editor.say(f"invoke {ship} goto point: [0, 0, -5000]")
    assert editor.completes("inspect", "") == ["game", ship]
    assert editor.completes("set", "game", "level.sc") == []
    assert editor.completes("get", "game", "level.sc") == ["level.scenario"]
    assert editor.completes("set", ship, "guns.barrels.0.h") == ["guns.barrels.0.heat"]
    assert editor.completes("set", ship, "flight.mode", "n") == ["newtonian"]
    assert editor.completes("set", ship, "form.fixed", "") == ["true", "false"]
    assert editor.completes("state", "add", ship, "rout") == ["route"]
    assert editor.completes("state", "remove", ship, "rout") == []
    assert editor.completes("invoke", ship, "shoo") == ["shoot"]
    assert editor.completes("invoke", "game", "shoo") == []
    assert "goto" in editor.completes("cancel", ship, "")
    assert editor.completes("spawn", "raider-a") == ["raider-ace"]
    assert editor.completes("spawn", "ship", "1", "2", "3", "corv") == ["corvette"]
    assert editor.completes("form", ship, "corv") == ["corvette"]
    assert editor.completes("behaviour", ship, "figh") == ["fighter"]

    [flight] = editor.say("declarations flight")["states"]
    assert flight["of_form"] and flight["fields"][0]["choices"][0] == "assist"
    assert {"id": "ship", "has_form": True, "design": None} in editor.say("templates")["templates"]


def test_a_drag_is_not_throttled_or_logged_in_full_and_all_replays(open_editor, party, tmp_path):
    path = tmp_path / "edited.replay"
    editor = open_editor("arena", "--bots", 2, "--record", path, "--log-format", "json")
    ship = editor.spawn("raider 0 3000 0")
    editor.say(f"invoke {ship} scuttle")
    editor.say("pause")
    rock = editor.spawn("rock asteroid-3")
    drag = [editor.link.command("move", str(rock), str(x), "3000", "0") for x in range(150)]
    party.until(lambda: drag[-1] in editor.link.answers)
    assert all(editor.link.answers[each].ok for each in drag)
    editor.refuses("set game launch.paints [[1, 0, 0], [9, 0, 0]]")
    editor.step(5)
    editor.say("set game launch.respawn 1")  # no tick follows this one
    assert editor.server.stop() == 0

    events = [json.loads(line) for line in editor.server.log().splitlines()]
    moves = [each for each in events if each.get("command", "").startswith("move")]
    assert sum(each.get("repeats", 1) for each in moves) == 150 and len(moves) < 75
    assert moves[-1]["command"] == f"move {rock} 149 3000 0" and moves[-1]["key"]

    recording = Recording(path)
    replayed = run_json("driftyard-server", "replay", path)
    assert replayed["matches"] and [replayed["state_hash"]] == recording.blocks[-1][2]
    assert recording.blocks.pop(-2)[0] == "B"
    assert run("driftyard-server", "replay", recording.write(path)).returncode == 1


def test_a_universe_keeps_its_edits_and_refuses_what_would_hang_it(party, tmp_path):
    universe = Universe(tmp_path)
    try:
        editor = Editor(party, universe.start(), data=universe.data)
        editor.say("pause")
        editor.say("set game economy.spread 0.04")
        system = editor.say("entities system")["entities"][0]["serial"]
        assert "cannot be deleted" in editor.refuses(f"delete {system}")
        assert "hold up the game" in editor.refuses("invoke game pass_days amount: 10000")
        assert editor.server.stop() == 0
        assert universe.check("economy")["states"]["economy"][0]["spread"] == 0.04
    finally:
        party.hang_up()
        universe.stop()
