"""Every name by which a script, a mod or a save depends on the game, as the programs give it today.

Each survey returns lists of lines by subject. A release's names.json holds its own.
"""
import json
import re
import shutil

import yaml

from gltf_models import CUBE, Model, skin
from monitoring import HTTP, Pages
from programs import ROOT, Server, run, run_json
from released import PASSWORD, leaves, start_server
from wire.link import new_key
from wire.party import Party

COMMANDS = {
    "driftyard": [], "driftyard-admin": [], "driftyard-bot": [],
    "driftyard-server": ["simulate", "tournament", "replay", "history", "check-save", "restore",
                         "health"],
    "driftyard-tool": ["ship", "check", "items", "import"],
    "driftyard-bench": ["snapshots", "physics"]}
TYPES = {bool: "flag", int: "number", float: "number", str: "text"}
UNIVERSE_ORDERS = ["save", "backup", "status", "players"]
ORDERS = [
    "help", "say Hello", "admins list", "admins add KEY Ann", "admins remove Ann",
    "allow add KEY Ann", "allow list", "allow remove Ann", "ban KEY 7d Spam", "ban 203.0.113.0/24",
    "bans", "unban 203.0.113.0/24", "scenario list", "module list", "module reload", "reload",
    "templates", "declarations", "pause", "step 1", "speed 2", "resume", "entities",
    "get game level.view_range", "set game level.view_range 5000", "spawn hauler 0 0 900",
    "inspect NEW", "move NEW 0 0 800", "turn NEW 0 90 0", "form NEW courier",
    "behaviour NEW fighter", "invoke NEW goto point: [0, 0, 0]", "cancel NEW thrust",
    "state add NEW lifetime {seconds: 99}", "state remove NEW lifetime", "delete NEW",
    "scene save mine", "drain", "drain cancel", "scenario duel", "kick Ada", "players recent",
    "no-such-order", "stop"]


def shape(report, unnamed=()):
    """Each key with its type. Null stands for any. The keys within `unnamed` ones are data."""
    found = {(path, TYPES.get(type(value))) for path, value in leaves(report)
             if not path.startswith(tuple(f"{key}." for key in unnamed))}
    return [*{path for path, _ in found}, *(f"{path}: {kind}" for path, kind in found if kind),
            *(key for key in unnamed if key in report)]


def flags(release, folder):
    calls = [[program, *command] for program, commands in COMMANDS.items()
             for command in ([], *([each] for each in commands))]
    helps = {" ".join(call): run(*call, "--help") for call in calls}
    found = {call: re.findall(r"(?m)^  (--[a-z-]+)", result.stdout)
             for call, result in helps.items() if result.returncode == 0}
    page = run("driftyard-server", "--help-markdown").stdout
    return {**found, "variables": re.findall(r"DRIFTYARD_\w+", page)}


def outputs(release, folder):
    model = Model()
    model.node("solid", skin(CUBE), model.material("steel"))
    trace, recording = folder / "trace.csv", folder / "duel.replay"
    save = shutil.copy(release / "server/universe.sqlite", folder)
    calls = {
        "settings": ["driftyard-server", "--print-settings"],
        "simulate": ["driftyard-server", "simulate", "--scenario", "duel", "--seconds", 2,
                     "--pilot", "ai", "--trace", trace, "--record", recording],
        "replay": ["driftyard-server", "replay", recording],
        "tournament": ["driftyard-server", "tournament", "--duels", 1, "--seconds", 2],
        "history": ["driftyard-server", "history", "--seed", 1, "--days", 40, "--systems", 16],
        "check-save": ["driftyard-server", "check-save", save, "--state", "purse"],
        "ship": ["driftyard-tool", "ship", release / "stock-ships/gunship.yaml",
                 "--demand", "0,0,-1,0,0,0"],
        "items": ["driftyard-tool", "items", "ships/courier", "--mod", release / "pack"],
        "import": ["driftyard-tool", "import", model.save(folder / "a.glb"), "--out", folder / "a"],
        "snapshots": ["driftyard-bench", "snapshots", trace],
        "physics": ["driftyard-bench", "physics", "--ships", 2]}
    reports = {name: run_json(*call) for name, call in calls.items()}
    reports["physics"] = {key: value for key, value in reports["physics"].items()
                          if "bullet" not in key}  # which may not be installed
    found = {name: shape(report, ["counts"]) for name, report in reports.items()}
    absent = run("driftyard-server", "check-save", "--data", folder / "none", "--json")
    return {**found, "check-save, with none": shape(json.loads(absent.stdout)),
            "trace": [f"{place} {column}" for place, column
                      in enumerate(trace.read_text().split()[0].split(","))]}


def fields(path, declared):
    for field in declared:
        inner = f"{path}.{field['name']}".rstrip(".")
        yield f"{inner}: {field['type']}"
        yield from (f"{inner} = {choice}" for choice in field.get("choices", ()))
        yield from fields(inner, field.get("item", ()))


def vocabulary(declared):
    return {"states": [line for state in declared["states"]
                       for line in (state["name"], *fields(state["name"], state["fields"]))],
            "actions": [action["name"] for action in declared["actions"]],
            "behaviours": declared["behaviours"]}


def give(party, admin, orders):
    """NEW stands for the last entity that an answer gave, and KEY for a stranger's."""
    answers, serial = {}, None
    for order in orders:
        words = order.replace("NEW", str(serial)).replace("KEY", "ab" * 32).split()
        answer = party.ask(admin, *words)
        assert answer.ok != (order == "no-such-order"), f"{order}: {answer.text}"
        answers[order] = answer.json
        serial = answer.json.get("serial", serial)
    return answers


def log_events(server):
    events = [json.loads(line) for line in server.log().splitlines()]
    return [f"{event['event']} {line}" for event in events for line in shape(event)
            if event.get("event") in ("started", "joined", "left", "dismissed", "admin_command",
                                      "http_listening", "stopping", "stopped")]


def bot_report(server, *arguments):
    """A busy machine may need longer to let it in."""
    for seconds in (1, 5, 25):
        result = run("driftyard-bot", "--connect", server.address, "--seconds", seconds, "--json",
                     *arguments)
        if result.returncode == 0:
            break
    return json.loads(result.stdout)


def match(release, folder):
    key, party = new_key(), Party()
    server = Server(folder / "match", "--scenario", "void", "--admin", key.public.data.hex(),
                    "--log-format", "json")
    try:
        bots = bot_report(server)
        player = party.join(server, name="Ada")
        answers = give(party, party.admin_link(server, key), ORDERS)
    finally:
        party.hang_up()
        server.stop()
    return {**{f"admin {order}": shape(answer, ["states"] * order.startswith("inspect"))
               for order, answer in answers.items()},
            **vocabulary(answers["declarations"]), "bot": shape(bots), "log": log_events(server),
            "commands": [command["name"] for command in answers["help"]["commands"]],
            "sent to clients": [f"{name}.{field[0]}: {field[1]}"
                                for name, declared, *_ in player.world.declared if name
                                for field in declared]}


def universe(release, folder):
    key, party = new_key(), Party()
    server = start_server(release, folder, *HTTP, "--admin", key.public.data.hex())
    try:
        bots = bot_report(server, "--career", "--password", PASSWORD)
        party.join(server, password=PASSWORD)
        answers = give(party, party.admin_link(server, key), UNIVERSE_ORDERS)
        pages = Pages(server)
        routes = {route: pages.get(route) for route in ("/healthz", "/metrics")}
    finally:
        party.hang_up()
        server.stop()
    lines = routes["/metrics"][1].splitlines()
    return {**{f"admin {order}": shape(answer) for order, answer in answers.items()},
            "career bot": [line for line in shape(bots)
                           if re.match(r"careers\[\]\.\w+(:|$)", line)],
            "routes": [f"{route} {status}" for route, (status, _) in routes.items()],
            "metrics": [line[2:] for line in lines if line.startswith("# TYPE")] + [
                re.sub(r'\b(le|name|scenario|version)="[^"]*"', r"\1", line.rsplit(" ", 1)[0])
                for line in lines if not line.startswith("#")]}


def content(release, folder):
    items = [each["item"] for each in run_json("driftyard-tool", "items")["items"]]
    interfaces = [yaml.safe_load(path.read_text(encoding="utf-8"))
                  for path in (ROOT / "assets/base/interface").glob("*.yaml")]
    return {"items": [item for item in items if not item.startswith(("shaders/", "models/"))],
            "controls": [f"{kind}/{control[kind]}" for each in interfaces
                         for control in each.get("controls", ())
                         for kind in ("axis", "hold", "request", "prompt", "command")
                         if kind in control]}


SURVEYS = [flags, outputs, match, universe, content]
