"""What the server makes of a client's messages, good and bad."""
import math
import subprocess

import msgpack
import pytest

from programs import command, run_json
from relay import Relay
from wire.client import Client, hello
from wire.messages import RELIABLE, UNRELIABLE, Bye, Type


def shots(client):
    return client.world.player["marksmanship"]["shots"]


def nested(depth):
    return [nested(depth - 1)] if depth else 0


def replaced(message, index, value):
    return [*message[:index], value, *message[index + 1:]]


@pytest.mark.parametrize("lost, fires", [(15, True), (16, False)])
def test_a_press_survives_the_loss_of_fifteen_inputs(lab, party, lost, fires):
    client = party.join(lab())
    client.held = client.action("shoot")[1]
    for _ in range(lost):
        client.next_input()
        client.held = 0
    party.ticks(client, 30)
    assert shots(client) in ((1, 2) if fires else (0,))
    assert sum(name == "shot" for name, *_ in client.effects) == shots(client)


def test_the_ship_lets_go_half_a_second_after_the_last_input(lab, party):
    facts = run_json("driftyard-tool", "ship", "interceptor")
    client = party.join(lab(), sends_inputs=False)
    client.thrust = (0, 0, -127)
    client.send(client.next_input())
    party.until(lambda: any(client.world.avatar.newest.v))
    party.ticks(client, 60)
    assert math.hypot(*client.world.avatar.newest.velocity) == pytest.approx(
        0.5 * facts["force"]["-z"] / facts["mass"], rel=0.02)


INPUT = [Type.INPUT, 0, 0, 0, 1, [0] * 9, [0]]
REQUEST = [Type.REQUEST, 1, 0, 0, 0, [0, 0, 0], ""]
MALFORMED = {
    "empty": b"",
    "no MessagePack": b"\xc1",
    "no array": b"\x04",
    "no type": [],
    "cut short": msgpack.packb(INPUT)[:-1],
    "two in one": msgpack.packb(INPUT) * 2,
    "a count of four billion": b"\xdd\xff\xff\xff\xff",
    "too long": [99, bytes(1020)],
    "too deep": [99, nested(16)],
    "too few elements": INPUT[:-1],
    "too few controls": replaced(INPUT, 5, [0] * 8),
    "NaN in the controls": replaced(INPUT, 5, [math.nan] * 9),
    "sequence 0": replaced(INPUT, 4, 0),
    "NaN as an amount": replaced(REQUEST, 4, math.nan),
    "an infinite point": replaced(REQUEST, 5, [0, math.inf, 0]),
    "a point too far": replaced(REQUEST, 5, [0, 1.1e15, 0]),
    "an unknown action": replaced(REQUEST, 2, 5000),
    "a long line": replaced(REQUEST, 6, "x" * 256),
    "a line break": replaced(REQUEST, 6, "a\nb"),
    "an escape": replaced(REQUEST, 6, "\x1b[2J"),
    "a zero byte": replaced(REQUEST, 6, "a\0b"),
    "reversed text": replaced(REQUEST, 6, "a\u202eb"),
    "no UTF-8": msgpack.packb(REQUEST)[:-1] + b"\xa2\xc3\x28",
    "a second hello": hello(),
}
MALFORMED_GREETINGS = {
    "input": INPUT,
    "a request": REQUEST,
    "a pause": [Type.PAUSE, True],
    "a long name": hello(name="x" * 64),
    "a long ship": hello(ship="x" * 64),
    "a long password": hello(password="x" * 128),
    "a line break in the name": hello(name="a\nb"),
    "too many elements": hello(hashes=[0] * 1014),
}


def test_a_malformed_message_ends_that_connection_and_no_other(lab, party):
    server = lab()
    bystander = party.join(server)
    for fault, message in MALFORMED.items():
        client = party.join(server)
        client.send(message)
        assert party.until(lambda: client.bye) == (Bye.MALFORMED, "A message was malformed."), fault
        party.drop(client)
    for fault, message in MALFORMED_GREETINGS.items():
        client = party.add(Client(server.port))
        client.hello = message
        party.until(lambda: client.bye or client.world)
        assert client.bye == (Bye.MALFORMED, "A message was malformed."), fault
    party.until(lambda: len(bystander.world.having("pilot")) == 1)
    party.ticks(bystander, 4)


def test_a_hello_past_its_size_is_never_read(lab, party):
    server = lab()
    small, large = (party.add(Client(server.port)) for _ in range(2))
    small.hello.append(bytes(131 * 1024))
    large.hello.append(bytes(132 * 1024))
    party.until(lambda: small.world)
    party.ticks(small, 30)
    assert large.link.secure and not large.world


def test_what_is_just_within_the_limits_or_from_a_newer_client_is_taken(lab, party):
    server = lab("--password", "p" * 127)
    client = party.add(Client(server.port, protocol=7, codecs=[99, 1], name="n" * 63,
                              password="p" * 127, hashes=[0] * 1011))
    client.hello.append("more")
    party.until(lambda: client.world or client.bye)
    assert not client.bye
    for message in ([99, bytes(1019)], [99, nested(15)], [99, {"a": msgpack.ExtType(1, b"b")}],
                    [Type.WELCOME], [*replaced(INPUT, 5, [0] * 12), None], REQUEST):
        client.send(message)
    client.send([*client.next_request("say", point=[1e15, 0, 0, "w"], text="x" * 255), [1], 2])
    party.settle(client)
    assert party.until(lambda: client.heard("chat")) == [("n" * 51, "x" * 255)]


def test_an_action_that_is_not_the_players_is_refused(serve, party):
    server = serve("--scenario", "arena", "--bots", 0)
    client, victim = party.join(server), party.join(server)
    ship = victim.world.avatar
    asked = {name: client.request(name, target=ship.serial, amount=1e6)
             for name in ("damage", "explode", "destroy_all", "rematch", "thrust", "watch_next")}
    allowed = client.request("set_flight_mode", text="newtonian")
    party.settle(client)
    party.ticks(victim, 6)
    assert client.refusals.keys() >= set(asked.values()) and allowed not in client.refusals
    assert all(client.refusals.values()) and not victim.refusals
    party.until(lambda: client.world.avatar["flight"]["mode"] == "newtonian")
    assert not ship.gone and ship["health"]["points"] == ship["health"]["max"]
    assert ship["flight"]["mode"] == "assist"


def test_requests_past_the_rate_are_dropped(lab, party):
    client = party.join(lab())
    begun = client.world.tick
    for _ in range(200):
        client.request("scatter")
    party.until(lambda: len(client.refusals) >= 40)
    party.ticks(client, 12)
    assert len(client.refusals) <= 40 + (client.world.tick - begun) / 3 + 1


def test_replayed_and_altered_packets_change_nothing(lab, party):
    client = party.join(lab())
    link = client.link

    def sealed(channel, text):
        return link.seal(channel, client.next_request("say", text=text))

    for channel in (RELIABLE, UNRELIABLE):
        packet = sealed(channel, f"once on {channel}")
        for _ in range(3):
            link.send_packet(channel, packet)
    packet = sealed(UNRELIABLE, "altered")
    for at in range(len(packet)):
        link.send_packet(UNRELIABLE, packet[:at] + bytes([packet[at] ^ 1]) + packet[at + 1:])
        link.send_packet(UNRELIABLE, packet[:at])
    link.send_packet(RELIABLE, sealed(UNRELIABLE, "on the wrong channel"))
    stale, late = sealed(UNRELIABLE, "64 behind"), sealed(UNRELIABLE, "63 behind")
    for _ in range(63):
        client.send([99], UNRELIABLE)
    link.send_packet(UNRELIABLE, stale)
    link.send_packet(UNRELIABLE, late)
    party.settle(client)
    party.ticks(client, 6)
    assert sorted(text for _, text in client.heard("chat")) == [
        "63 behind", "once on 0", "once on 1"]


def test_a_reliable_packet_altered_on_the_way_only_forces_a_reconnect(lab, party):
    server = lab()
    with Relay(server.port) as relay:
        client = party.join(relay)
        packet = client.link.seal(RELIABLE, client.next_request("explode"))
        relay.tamper = lambda data, _: [data.replace(packet, packet[:-1] + bytes([packet[-1] ^ 1]))]
        client.link.send_packet(RELIABLE, packet)
        client.request("explode")
        party.until(lambda: client.disconnected)
    again = party.join(server, key=client.key, resume=client.number)
    assert again.world.avatar.serial == client.world.avatar.serial and not client.bye


def test_nothing_crosses_the_line_in_clear(lab, party):
    server = lab("--password", "open sesame", "--name", "Hidden harbour")
    crossed = []
    with Relay(server.port) as relay:
        relay.tamper = lambda data, _: crossed.append(data) or [data]
        client = party.join(relay, name="Captain Nemo", password="open sesame")
        client.request("say", text="meet at dawn")
        party.until(lambda: client.heard("chat"))
    assert client.server_name == "Hidden harbour" and relay.largest <= 1400
    for secret in (b"open sesame", b"Captain Nemo", b"meet at dawn", b"Hidden harbour",
                   b"interceptor", client.key.public.data, client.link.their_key):
        assert secret not in b"".join(crossed)


def test_a_crowd_with_a_queue_at_its_door_is_asked_for_fewer_inputs_until_it_has_gone(lab, party):
    server = lab("--max-players", 320, launch={"radius": 20000})
    client = party.join(server)
    party.ticks(client, 4)
    assert client.input_paces == []
    with subprocess.Popen(command("driftyard-bot", "--connect", server.address, "--count", 300,
                                  "--seconds", 100, "--light"), stdout=subprocess.DEVNULL) as bots:
        try:
            party.until(lambda: client.input_paces)
        finally:
            bots.terminate()
    party.until(lambda: client.input_paces[-1] == 1)
    assert client.input_paces[:2] == [2, 1]
    party.settle(client)
