"""Players' own designs on a dedicated server, as an independent client sees them."""
import math
import os
import zlib

import pytest
import yaml

from large_ships import CABIN, CUBE, as_file, block, jet, rod
from programs import run_json
from simulation import write
from wire.bulk import chunks_of
from wire.client import Client, hello
from wire.messages import BULK, Bye, Type

# A hangar that takes in ships where they start.
DOCK = {"states": {"form": {"design": "carrier", "position": [0, 0, 600], "fixed": True},
                   "hangar": {"reach": 2000}}}


def fly_own(party, server, file, **options):
    """Joins as the game does, with its HELLO in bulk."""
    client = party.add(Client(server.port, bulk=True, **options))
    client.hello = None
    party.until(lambda: client.link and client.link.secure)
    client.send_in_bulk(hello(ship="mine.yaml", ship_file=file))
    party.until(lambda: client.bye or client.world and client.world.avatar)
    return client


def name_of(entity):
    return entity and entity.design and yaml.safe_load(entity.design[1])["design"]["name"]


def refit(party, client, file):
    """Returns why it was refused, or None."""
    old = client.world.avatar
    request = client.offer(file)
    party.until(lambda: request in client.refusals or client.world.avatar is not old)
    return client.refusals.get(request)


def acceleration(party, pilot):
    ship = pilot.world.avatar
    pilot.thrust = (0, 0, -127)
    party.until(lambda: ship.track and any(ship.newest.v))
    first = max(ship.track)
    party.ticks(pilot, 20)
    gained = math.dist(ship.newest.velocity, ship.track[first].velocity)
    return gained / (max(ship.track) - first) * 60


def test_only_the_servers_own_parts_are_taken_at_their_word(lab, party, tmp_path):
    claim = 2e6
    write(tmp_path / "lab/parts/marvel.yaml", jet(claim))
    write(tmp_path / "lab/parts/cabin.yaml", CABIN)
    server = lab()
    parts = [{"part": "cabin"}, {"part": "marvel", "at": [0, 0, 1]}]
    trusted = fly_own(party, server, as_file({"parts": parts}))
    assert acceleration(party, trusted) == pytest.approx(claim / (2 * 0.05 * 2800), rel=0.01)
    party.drop(trusted)

    flown = []
    for boast in (1.01 * claim, 1000 * claim):  # an exact copy would be the pack's own part
        file = tmp_path / "boast.yaml"
        file.write_bytes(as_file({"parts": parts, "custom_parts": {"marvel": jet(boast)}}))
        facts = run_json("driftyard-tool", "ship", file, "--mod", tmp_path / "lab")
        flown.append(acceleration(party, fly_own(party, server, file.read_bytes())))
        assert flown[-1] == pytest.approx(facts["force"]["-z"] / facts["mass"], rel=0.02)
        assert facts["force"]["-z"] < claim / 5
    assert flown[0] == pytest.approx(flown[1], rel=0.02)


@pytest.mark.parametrize("flag, limit, words", [
    ("--max-ship-parts", 3, "it has 4 parts, and the limit here is 3"),
    ("--max-ship-size", 3, "its size is 4.0 m, and the limit here is 3 m"),
    ("--max-ship-cost", 300, "it costs 400 credits, and the limit here is 300")])
def test_a_ship_over_a_limit_is_refused_with_the_numbers(lab, party, tmp_path, flag, limit, words):
    write(tmp_path / "lab/parts/cabin.yaml", {**CABIN, "price": 100})
    write(tmp_path / "lab/parts/cube.yaml", {"solids": CUBE, "price": 100})
    server = lab(flag, limit)
    within, over = (as_file({"parts": yaml.safe_load(rod(length))["parts"]}) for length in (3, 4))
    assert fly_own(party, server, over).bye == (Bye.SHIP, f"The server refused the ship: {words}")
    assert party.refused(server, ship="freighter")[0] == Bye.SHIP
    pilot = fly_own(party, server, within)
    assert refit(party, pilot, over) == f"The server refused the ship: {words}"


def test_the_largest_ship_flies_and_is_drawn_only_once_its_design_is_built(lab, party):
    server = lab()
    watcher = party.join(server, bulk=True)
    watcher.builds = False
    pilot = fly_own(party, server, block())
    ship = pilot.world.avatar
    hash, text = ship.design
    assert len(ship["parts"]["condition"]) == 500 and "paint" not in ship.states

    party.until(lambda: hash in watcher.design_texts)
    seen = watcher.world.entities[ship.serial]
    party.ticks(watcher, 6)
    assert seen.design is None and "label" in seen.states and "log" not in seen.states
    watcher.send([Type.DESIGN_BUILT, hash])
    assert party.until(lambda: seen.design) == (hash, text)

    pilot.thrust = (0, 0, -127)
    for entity in (ship, seen):
        party.until(lambda: any(entity.sampled.get(("thrusters", "throttles"), ())))
        assert len(entity.sampled["thrusters", "throttles"]) == 256
    party.until(lambda: ship["log"]["distance"])


def test_a_refit_is_seen_by_others_and_outlasts_a_dropped_line_and_a_death(lab, party):
    server = lab(entities=[DOCK], launch={"respawn": 0.1})
    pilot = party.join(server, bulk=True)
    party.until(lambda: pilot.world.avatar["docking"]["host"])
    watcher = party.join(server, bulk=True)
    assert "mine.yaml" in refit(party, pilot, b"parts: 3")
    assert refit(party, pilot, rod(100)) == "That ship is too large for this hangar."
    assert refit(party, pilot, rod(3, "Second")) is None
    ship = pilot.world.avatar
    assert name_of(ship) == "Second" and ship["docking"]["host"]
    party.until(lambda: name_of(watcher.world.entities.get(ship.serial)) == "Second")

    party.drop(pilot)
    pilot = party.join(server, bulk=True, key=pilot.key, resume=pilot.number)
    assert pilot.world.avatar.serial == ship.serial
    pilot.request("explode")
    party.until(lambda: pilot.world.avatar and pilot.world.avatar.serial != ship.serial)
    assert name_of(pilot.world.avatar) == "Second"


def test_offers_are_rationed(lab, party):
    pilot = party.join(lab(), bulk=True)
    answers = [refit(party, pilot, rod(2)) for _ in range(8)]
    assert set(answers[:5]) == {"Dock in a hangar to refit."}
    assert "Too many ships at once. Wait a few seconds." in answers


def test_designs_that_have_left_the_view_give_up_their_slots(lab, party):
    server = lab()
    watcher = party.join(server, bulk=True)
    for batch in range(6):
        guests = [party.add(Client(server.port, ship="a.yaml", ship_file=rod(1, f"{batch} {n}")))
                  for n in range(10)]
        party.until(lambda: all(guest.world and guest.world.avatar for guest in guests))
        for guest in guests:
            own = guest.world.avatar
            party.until(lambda: own.serial in watcher.world.entities)
            assert party.until(lambda: watcher.world.entities[own.serial].design) == own.design
        for guest in guests:
            guest.leave()
            party.drop(guest)
        party.until(lambda: len(watcher.world.having("pilot")) == 1)
    assert len(watcher.design_texts) == 61 and len(watcher.world.designs) <= 1 + 32 + 10


LIMIT = 1024 * 1024 + 4096
BAD_CHUNKS = {
    "empty": [[Type.CHUNK, b"", 0]],
    "not deflated": [[Type.CHUNK, b"plain", 5]],
    "shorter than it says": [[Type.CHUNK, zlib.compress(b"\x91\x63"), 3]],
    "longer than it says": [[Type.CHUNK, zlib.compress(bytes(500000)), 2]],
    "over the limit": chunks_of([99, bytes(LIMIT)]),
    "no message": chunks_of(b"\xc1"),
    "a chunk within": chunks_of(chunks_of([99])[0]),
    "a file over the limit": chunks_of([Type.OFFER, 1, 0, "a", bytes(1024 * 1024 + 1)]),
    "an unknown action": chunks_of([Type.OFFER, 1, 5000, "a", b"a"]),
}


def test_bad_chunks_end_that_connection_and_the_largest_file_does_not(lab, party):
    server = lab()
    for fault, chunks in BAD_CHUNKS.items():
        client = party.join(server, bulk=True)
        for chunk in chunks:
            client.send(chunk, BULK)
        assert party.until(lambda: client.bye)[0] == Bye.MALFORMED, fault
        party.drop(client)
    file = rod(2) + b"#" + os.urandom(4000).hex().encode()
    assert name_of(fly_own(party, server, file.ljust(1024 * 1024)).world.avatar) == "Rod"


def test_the_games_own_client_uploads_and_builds_large_ships(lab, tmp_path):
    ships = []
    for seed in range(2):
        ships += ["--ship", write(tmp_path / f"{seed}.yaml", block(seed).decode())]
    report = run_json("driftyard-bot", "--connect", lab().address, "--count", 2, "--seconds", 6,
                      *ships)
    assert report["ships_seen"] == 2
