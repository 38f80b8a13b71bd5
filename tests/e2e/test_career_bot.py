"""Bots and the AI play careers."""
import re

import pytest
import yaml

from programs import ROOT, run, run_json

AMOUNT = r"([\d,]+) cr"


@pytest.fixture
def swift(tmp_path):
    """A pack in which the courier has eight times the thrust, since these flights are real."""
    parts = tmp_path / "swift" / "parts"
    parts.mkdir(parents=True)
    for name in ("engine-small.yaml", "cluster-medium.yaml"):
        part = yaml.safe_load((ROOT / "assets" / "base" / "parts" / name).read_text("utf-8"))
        for thruster in part["thrusters"]:
            thruster["force"] = [8 * newtons for newtons in thruster["force"]]
        (parts / name).write_text(yaml.safe_dump(part), "utf-8")
    return parts.parent


def amount(pattern, line):
    found = re.match(pattern + AMOUNT, line)
    return int(found[1].replace(",", "")) if found else 0


def change_in_credits(lines):
    return sum(amount(r"Sold .*? for ", line) + amount(r"Mission .* paid ", line)
               - amount(r"(?:Bought|Repaired|Towed) .*? for ", line) for line in lines)


def change_in_cargo(lines):
    """Of the pilot's own goods, but for those that a relief took."""
    cargo = {}
    for line in lines:
        if trade := re.match(r"(Bought|Sold) (\d+) (.+?) for ", line):
            units = int(trade[2]) * (1 if trade[1] == "Bought" else -1)
            cargo[trade[3]] = cargo.get(trade[3], 0) + units
        elif relief := re.match(r"Mission done: Bring (.+?) to ", line):
            cargo.pop(relief[1].capitalize(), None)
    return {good: units for good, units in cargo.items() if units}


def play(server, keys, missions):
    report = run_json("driftyard-bot", "--connect", server.address, "--career", "--identity", keys,
                      "--missions", missions, "--seconds", 300, timeout=320)
    assert report["joined"] == 1 and report["decode_errors"] == 0
    career, = report["careers"]
    assert career["missions_paid"] >= missions, career
    return career


def test_a_bot_plays_missions_across_crashes(serve, swift, tmp_path):
    """It takes a mission and buys goods; does three missions; and comes back to look."""
    arguments = ("--scenario", "universe", "--seed", 2, "--mod", swift, "--data", tmp_path / "data")
    visits = []
    for missions in (0, 3, 0):
        server = serve(*arguments)
        visits.append(play(server, tmp_path / "keys", missions))
        server.process.kill()
        server.process.wait()

    lines = []
    for visit, following in zip(visits, visits[1:]):
        lines += visit["confirmed"]
        found = following["first"]
        assert found == visit["last"]
        assert found["credits"] == visits[0]["first"]["credits"] + change_in_credits(lines)
        assert found["cargo"] == change_in_cargo(lines)
    opening = visits[1]["first"]
    assert opening["missions"] and opening["cargo"]
    done = "Mission done: " + opening["missions"][0]["title"]
    assert any(line.startswith(done) for line in visits[1]["confirmed"])


def test_a_plain_bot_launches_in_a_universe(serve):
    server = serve("--scenario", "universe")
    report = run_json("driftyard-bot", "--connect", server.address, "--seconds", 9)
    assert report["shots"] > 0 and "careers" not in report


def test_a_career_needs_a_universe(serve):
    result = run("driftyard-bot", "--connect", serve("--scenario", "void").address, "--career",
                 "--seconds", 1.5)
    assert result.returncode == 1 and "--scenario universe" in result.stderr


def test_the_ai_earns_by_missions_and_trade():
    deals = run_json("driftyard-server", "simulate", "--scenario", "universe",
                     "--seconds", 500)["deals"]
    lines = [deal["text"] for deal in deals]
    assert any(line.startswith("Mission done") for line in lines)
    assert any(line.startswith("Sold") and "a profit of" in line for line in lines)
    assert deals[-1]["credits"] == 4000 + change_in_credits(lines)
