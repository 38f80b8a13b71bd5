"""What the server tells a client of the world, as read by the client in wire/."""
import itertools
import math
import random

import numpy as np
import pytest
import yaml
from scipy.spatial.transform import Rotation

from programs import ROOT, run_json
from relay import Line, Relay
from simulation import fly, write
from wire.messages import UNRELIABLE, Bye, Type

METRES, DEGREES = 0.014, 0.2


def drone(label, position, **form):
    return {"states": {"label": {"text": label}, "form": {
        "design": "target-drone", "position": position, "spin": [0.3, 0.2, 0.1], **form}}}


def quarry(label, position):
    return {"extends": "drone", **drone(label, position)}


def misses(track, trace, start):
    """The largest errors in metres and degrees, had the trace begun at that tick."""
    ticks = [tick for tick in track if 0 <= tick - start < len(trace.rows)]
    rows = [tick - start for tick in ticks]
    offsets = trace.position[rows] - [track[tick].position for tick in ticks]
    turns = trace.orientation[rows].inv() * Rotation.from_quat([track[t].quaternion for t in ticks])
    return np.linalg.norm(offsets, axis=1).max(), np.degrees(turns.magnitude().max())


def first_moving(track):
    return min(tick for tick, sample in track.items() if any(sample.v))


@pytest.mark.parametrize("excess, inputs_a_poll", [(1, 0), (10 ** 9, 0), (1, 2)],
                         ids=["plain", "controls past their range", "inputs sent fast"])
def test_flight_matches_a_simulation(lab, party, tmp_path, excess, inputs_a_poll):
    server = lab()
    step = {"at": 0, "thrust": [40 / 127, 0, -1], "turn": [1, -30 / 127, 20 / 127]}
    trace = fly(tmp_path, [step], 2, "--mod", tmp_path / "lab", "--seed", 1, scenario="lab")
    pilot = party.join(server)
    ship = pilot.world.avatar
    pilot.thrust, pilot.turn = (40, 0, -127 * excess), (127 * excess, -30, 20)

    def has_flown():
        for _ in range(inputs_a_poll):
            pilot.send(pilot.next_input(), UNRELIABLE)
        return any(ship.newest.v) and pilot.world.tick > first_moving(ship.track) + 100

    party.until(has_flown)
    moved = first_moving(ship.track)
    metres, degrees = min(misses(ship.track, trace, moved - back) for back in range(31))
    assert metres < METRES / 16 and degrees < DEGREES / 16
    assert math.dist(ship.newest.position, ship.placed[0]) > 10
    assert sum(sample.age > 0 for sample in ship.track.values()) > len(ship.track) / 2
    assert max(ship.sampled["thrusters", "throttles"]) == 1


def test_another_player_sees_the_same_flight_over_a_bad_line_and_no_secrets(lab, party):
    server = lab()
    with Relay(server.port, Line(round_trip=0.15, jitter=0.03, loss=0.2)) as relay:
        pilot = party.join(server, name="Pilot")
        party.join(server)  # so that the other two get their snapshots on the same ticks
        other = party.join(relay)
        own, seen = pilot.world.avatar, other.world.entities[pilot.world.avatar.serial]
        pilot.thrust, pilot.turn = (20, 30, -50), (90, -60, 127)
        begun = pilot.world.tick
        party.until(lambda: sum(tick > begun for tick in own.track.keys() & seen.track) > 40)
    for tick in own.track.keys() & seen.track:
        fine, plain = own.track[tick], seen.track[tick]
        assert (fine.f, plain.f) == (16, 1)
        assert math.dist(fine.position, plain.position) < METRES * 17 / 16
        turn = Rotation.from_quat(fine.quaternion).inv() * Rotation.from_quat(plain.quaternion)
        assert math.degrees(turn.magnitude()) < DEGREES
    assert max(sample.age for sample in seen.track.values()) > 8
    assert own.states.keys() - seen.states.keys() >= {
        "flight", "guns", "targeting", "power", "missiles", "decoys", "threat"}
    assert seen["health"] == own["health"] and seen["label"] == {"text": "Pilot"}
    assert ("guns", "heat") in own.sampled.keys() - seen.sampled.keys() and seen.sampled
    assert pilot.world.player["pilot"]["spares"] is not None
    assert other.world.entities[pilot.world.player.serial]["pilot"]["spares"] is None
    assert "marksmanship" in pilot.world.player.states
    assert "marksmanship" not in other.world.entities[pilot.world.player.serial].states


def test_a_client_that_confirms_nothing_gets_few_snapshots_and_all_full(lab, party):
    client = party.join(lab(), confirms=False)
    party.ticks(client, 130)
    track = client.world.avatar.track
    assert {sample.age for sample in track.values()} == {0}
    assert list(np.diff(sorted(track))[-2:]) == [30, 30]


def test_only_what_is_in_range_fixed_or_targeted_is_sent(lab, party):
    server = lab(level={"view_range": 100}, entities=[
        drone("behind", [0, 0, 70]), drone("ahead", [40, 0, -160]), drone("far", [0, 900, 0]),
        drone("fixed", [0, -5000, 0], fixed=True), quarry("targeted", [0, 0, 90])])
    client = party.join(server)
    world = client.world
    behind, targeted = world.labelled("behind"), world.labelled("targeted")
    assert behind and not world.labelled("ahead")
    client.request("choose_target", target=targeted.serial)
    party.settle(client)
    client.thrust = (0, 0, -127)
    ahead = party.until(lambda: behind.gone and world.labelled("ahead"))
    party.ticks(client, 10)

    def distance(entity, tick):
        return math.dist(entity.placed[0], world.avatar.track[tick].position)

    assert distance(behind, max(behind.track)) <= 110.1
    assert distance(behind, min(t for t in world.avatar.track if t >= behind.gone)) >= 109.9
    assert distance(ahead, max(t for t in world.avatar.track if t < ahead.spawned)) >= 99.9
    assert distance(targeted, world.tick) > 150 and world.tick in targeted.track
    assert not world.labelled("far")
    assert world.labelled("fixed").placed[0][1] == pytest.approx(-5000, abs=1)
    assert not world.labelled("fixed").track


def test_in_a_crowd_the_near_and_the_targeted_come_first_and_nothing_starves(lab, party):
    chance = random.Random(1)

    def wall(label, side, z):
        return [drone(label, [40 * x - 20 * side, 40 * y - 20 * side, z],
                      spin=[chance.uniform(-9, 9) for _ in range(3)])
                for x, y in itertools.product(range(side), repeat=2)]

    client = party.join(lab(entities=[*wall("near", 4, 300), *wall("far", 24, 3000),
                                      quarry("targeted", [0, 0, -4000])]))
    world = client.world
    targeted = party.until(lambda: world.labelled("targeted"))
    client.request("choose_target", target=targeted.serial)
    party.until(lambda: world.avatar["targeting"]["target"] == targeted.serial)
    begun = world.tick + 2
    party.until(lambda: len(world.having("label")) == 16 + 576 + 2)
    near, far = ([each for each in world.having("label") if each["label"]["text"] == label]
                 for label in ("near", "far"))
    party.until(lambda: all(len(each.track) >= 4 for each in far))
    ticks = {tick for tick in world.snapshots if tick > begun}
    near_shares, far_shares = ([len(ticks & each.track.keys()) / len(ticks) for each in group]
                               for group in (near, far))
    assert np.mean(far_shares) < 1 / 6, "nearly all that is due fits, so this is no crowd"
    assert ticks <= targeted.track.keys() & world.avatar.track.keys()
    assert min(near_shares) > 6 * np.mean(far_shares)


def test_respawns_and_reused_ids_never_show_anothers_motion(lab, party):
    server = lab(launch={"radius": 300, "respawn": 0.05})
    with Relay(server.port, Line(round_trip=0.1, jitter=0.05, loss=0.2)) as relay:
        watcher = party.join(relay)
        ships = []
        while len(ships) - len({ship.id for ship in ships}) < 3:
            assert len(ships) < 100, "ids are not used again"
            visitor = party.join(server, ship=["gunship", "interceptor"][len(ships) // 2 % 2])
            for last in (False, True):
                serial = party.until(lambda: visitor.world.avatar).serial
                ships.append(party.until(lambda: watcher.world.entities.get(serial)))
                party.until(lambda: ships[-1].track)
                if not last:
                    visitor.request("explode")
                    party.until(lambda: serial not in visitor.world.entities)
            visitor.leave()
            party.drop(visitor)
    assert len({ship.serial for ship in ships}) == len(ships)
    assert len({tuple(ship.placed[0]) for ship in ships}) > len(ships) / 2
    for ship in ships:
        assert all(math.dist(sample.position, ship.placed[0]) < METRES
                   for sample in ship.track.values())


def test_an_uploaded_ship_flies_and_its_design_reaches_the_others(lab, party, tmp_path):
    server = lab()
    design = yaml.safe_load((ROOT / "assets/base/ships/gunship.yaml").read_text())
    file = tmp_path / "mine.yaml"
    file.write_text(yaml.safe_dump({**design, "name": "Home made"}))
    facts = run_json("driftyard-tool", "ship", file)
    pilot = party.join(server, ship="mine.yaml", ship_file=file.read_bytes())
    ship = pilot.world.avatar
    hash, text = ship.design
    assert "Home made" in str(yaml.safe_load(text))
    assert party.join(server).world.entities[ship.serial].design == (hash, text)
    assert party.join(server, hashes=[hash]).world.entities[ship.serial].design == (hash, None)

    pilot.thrust = (0, 0, 127)
    party.until(lambda: any(ship.newest.v))
    first = max(ship.track)
    party.ticks(pilot, 40)
    gained = math.dist(ship.newest.velocity, ship.track[first].velocity)
    assert gained / (max(ship.track) - first) * 60 == pytest.approx(
        facts["force"]["+z"] / facts["mass"], rel=0.02)


def test_a_ship_that_cannot_be_built_is_refused_in_printable_words(lab, party):
    server = lab()
    for fields, words in [
            (dict(ship="gunshp"), "did you mean 'gunship'"),
            (dict(ship=str(ROOT / "assets/base/ships/gunship.yaml")[-60:]), "gunship.yaml"),
            (dict(ship="a.yaml", ship_file=b""), "a.yaml"),
            (dict(ship="b.yaml", ship_file=b"\xff\x00\x1b"), "b.yaml"),
            (dict(ship="c.yaml", ship_file=b'parts: [{part: "\\e[2J\\n\\u202e"}]'), "c.yaml"),
            (dict(ship="d.yaml", ship_file=("é" * 500 + ": 1").encode()), "d.yaml"),
            (dict(ship="e.yaml", ship_file=b"[" * 128 * 1024), "e.yaml")]:
        code, reason = party.refused(server, **fields)
        assert code == Bye.SHIP and words in reason and reason.isprintable()
    assert all(line.isprintable() for line in server.log().split("\n"))


def test_the_world_stands_still_only_for_a_player_who_is_alone(lab, party):
    server = lab()
    first = party.join(server)
    first.send([Type.PAUSE, True])
    party.until(lambda: first.paused)
    stopped, sequence = first.world.tick, first.sequence
    party.until(lambda: first.sequence > sequence + 30)
    assert first.world.tick <= stopped + 2

    second = party.join(server)
    assert second.world.avatar.spawned < stopped + 30
    second.send([Type.PAUSE, True])
    party.settle(second)
    party.ticks(first, 10)
    assert not first.paused and not second.paused


def test_a_lost_part_is_news_of_a_few_bytes_and_moves_nothing(lab, party, tmp_path):
    gunship = yaml.safe_load((ROOT / "assets/base/ships/gunship.yaml").read_text())["parts"]
    write(tmp_path / "lab/entities/mine.yaml", {"states": {
        "form": {"design": "asteroid-1", "position": [-16, 0, -300], "velocity": [0, 0, 0]},
        "health": {"max": 1}, "label": {"text": "Mine"},
        "warhead": {"damage": 1000, "radius": 30, "impulse": 0}}})
    hulk = {"states": {"label": {"text": "Hulk"}, "health": {"max": 1e6}, "parts": {"kick": 0.01},
                       "form": {"design": "gunship", "position": [0, 0, -300]}}}
    pilot = party.join(lab(entities=[hulk, {"extends": "mine"}]))
    party.until(lambda: pilot.world.labelled("Hulk") and pilot.world.labelled("Hulk").track)
    hulk, designs = pilot.world.labelled("Hulk"), dict(pilot.world.designs)
    pilot.request("damage", target=pilot.world.labelled("Mine").serial, amount=1)
    party.until(lambda: hulk.lost)
    party.ticks(pilot, 20)

    pieces = [each for each in pilot.world.entities.values() if each.lost and each is not hulk]
    kept = sorted(part for piece in pieces for part in range(len(gunship))
                  if part not in piece.lost)
    assert kept == hulk.lost and pilot.world.designs == designs
    assert [hulk["parts"]["condition"][part] for part in hulk.lost] == [0] * len(kept)
    assert all(piece.anchor[0] < -3 for piece in pieces)
    assert len({sample.epoch for sample in hulk.track.values()}) == 1
    assert max(math.dist(s.position, [0, 0, -300]) for s in hulk.track.values()) < 0.03
