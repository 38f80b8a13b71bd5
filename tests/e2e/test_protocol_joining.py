"""Getting in, being turned away, and coming back."""
import random
import stat
import struct
import subprocess
import time

import enet

from programs import run, wait_for
from relay import Relay, loopback_socket
from wire.client import Client
from wire.link import knock, new_key, open_host, socket_of
from wire.messages import COOKIE, KNOCK, QUERY, UNRELIABLE, Bye


def udp_socket(server):
    opened = loopback_socket()
    opened.settimeout(30)
    opened.connect(("127.0.0.1", server.port))
    return opened


def connect_datagram(cookie):
    """What ENet sends to connect."""
    with loopback_socket() as catcher:
        catcher.settimeout(30)
        host = open_host()
        host.connect(enet.Address(b"127.0.0.1", catcher.getsockname()[1]), 2,
                     int.from_bytes(cookie, "little"))
        host.flush()
        return catcher.recv(1400)


def answers_so_far(opened, other):
    """The server answers in turn, so once it has answered `other`, it is done with `opened`."""
    other.send(KNOCK)
    other.recv(1400)
    opened.setblocking(False)
    try:
        while True:
            yield opened.recv(1400)
    except BlockingIOError:
        return


class Caller:
    """Opens ENet connections from one socket, and never shakes hands."""

    def __init__(self, server):
        self.host = open_host(peers=128)
        self.connected = []
        self.dropped = 0
        self._server = enet.Address(b"127.0.0.1", server.port)
        with socket_of(self.host) as opened:
            self.cookie = wait_for(lambda: knock(opened, server.port), "a cookie")

    def call(self, count):
        for _ in range(count):
            self.host.connect(self._server, 2, self.cookie)
        self.host.flush()

    def poll(self):
        while (event := self.host.service(0)).type != enet.EVENT_TYPE_NONE:
            if event.type == enet.EVENT_TYPE_CONNECT:
                self.connected.append(event.peer)
            self.dropped += event.type == enet.EVENT_TYPE_DISCONNECT


def test_each_refusal_has_its_code_and_sentence_and_they_come_in_order(lab, party):
    server = lab("--max-players", 2, "--max-per-address", 1, "--password", "secret")
    party.join(server, password="secret")
    known = dict(password="secret", ship="none")
    assert party.refused(server, **known) == (
        Bye.ADDRESS, "Too many players have joined from your address.")
    assert party.refused(server, source="127.0.0.2", **known)[0] == Bye.SHIP
    party.join(server, source="127.0.0.2", password="secret")
    assert party.refused(server, **known) == (Bye.FULL, "The server is full.")
    assert party.refused(server) == (Bye.PASSWORD, "This server needs a password.")
    for wrong in ("secre", "secrets", "Secret"):
        assert party.refused(server, password=wrong) == (Bye.PASSWORD, "The password is wrong.")
    assert party.refused(server, protocol=0) == (
        Bye.VERSION, "Your version of Driftyard is too old for this server. Please update it.")
    assert party.refused(server, protocol=2, codecs=[2]) == (
        Bye.VERSION, "This server's version of Driftyard is too old for yours.")
    assert party.refused(server, codecs=[2], name="\n")[0] == Bye.MALFORMED


def test_the_first_handshake_packet_need_not_be_sent_twice(lab, party):
    with Relay(lab().port) as relay:
        client = party.add(Client(relay.port))
        sent = set()

        def only_once(data, to_server):
            """Its last 32 bytes are the client's ephemeral key."""
            is_repeat = to_server and len(data) > 32 and data[-32:] in sent
            sent.add(data[-32:] if client.link else None)
            return [] if is_repeat else [data]

        relay.tamper = only_once
        party.until(lambda: client.link and client.link.secure or client.disconnected)
        assert not client.disconnected


def test_a_flood_of_messages_is_kicked(lab, party):
    server = lab()
    bystander, flooder = party.join(server), party.join(server)
    for _ in range(1500):
        flooder.send([99])
    party.settle(flooder)

    def flood():
        for _ in range(200):
            flooder.send([99], UNRELIABLE)
        return flooder.bye

    assert party.until(flood) == (Bye.KICKED, "You were kicked for sending too many messages.")
    party.until(lambda: len(bystander.world.having("pilot")) == 1)


def test_datagrams_past_the_rate_are_dropped(lab, party):
    """ENet acknowledges each reliable packet that gets through, so the rest come late."""
    client = party.join(lab())
    begun = time.monotonic()
    for _ in range(1200):
        client.send([99, bytes(1000)])
    party.settle(client)
    assert time.monotonic() - begun >= (1200 - 600) / 400


def test_whoever_falls_silent_is_timed_out_at_any_stage_and_a_player_may_return(lab, party):
    server = lab()
    begun = time.monotonic()
    mute = party.join(server, sends_inputs=False)
    shy = party.add(Client(server.port))
    shy.hello = None
    caller = party.add(Caller(server))
    caller.call(1)
    assert party.until(lambda: shy.bye) == (Bye.TIMED_OUT, "Joining timed out.")
    assert time.monotonic() - begun >= 8
    assert party.until(lambda: mute.bye) == (Bye.TIMED_OUT, "The connection timed out.")
    assert time.monotonic() - begun >= 10
    party.until(lambda: caller.dropped)
    assert party.join(server, key=mute.key).world.avatar.serial == mute.world.avatar.serial


def test_an_unproven_address_never_gets_more_than_it_sent(lab):
    server = lab("--name", "A name that makes the answer long")
    with udp_socket(server) as stranger, udp_socket(server) as other:
        other.send(KNOCK)
        borrowed = other.recv(1400)[len(COOKIE):]
        connect = connect_datagram(borrowed)
        chance = random.Random(1)
        asked = [KNOCK, QUERY + borrowed, QUERY + bytes(4), connect, COOKIE + borrowed]
        for datagram in [*(whole[:size] for whole in asked for size in range(len(whole) + 1)),
                         *(chance.randbytes(size) for size in range(60))]:
            stranger.send(datagram)
            assert sum(map(len, answers_so_far(stranger, other))) <= len(datagram), datagram
        other.send(connect)
        assert len(other.recv(1400)) > 40, "from its own address, the same connect is answered"


def test_half_open_connections_keep_no_player_out(lab, party):
    server = lab("--max-players", 2)
    bystander = party.join(server)
    begun = bystander.world.tick
    Caller(server).call(128)
    party.join(server)
    assert bystander.world.tick - begun < 8 * 60, "it got in only when they timed out"
    party.ticks(bystander, 2)


def test_an_address_has_few_waiting_connections_and_few_handshakes(lab, party):
    server = lab("--max-per-address", 8)
    begun = time.monotonic()
    caller = party.add(Caller(server))
    caller.call(60)
    party.until(lambda: len(caller.connected) >= 8)
    neighbour = party.join(server, source="127.0.0.2")
    party.ticks(neighbour, 10)
    assert len(caller.connected) == 8

    handshakes = 0
    while handshakes < 17:
        party.until(lambda: caller.connected)
        handshakes += len(caller.connected)
        while caller.connected:
            caller.connected.pop().disconnect_now()
        caller.call(8)
    party.ticks(neighbour, 10)
    assert handshakes + len(caller.connected) <= 16 + 2 * (time.monotonic() - begun)


def test_the_info_query(lab, party):
    server = lab("--name", "Café Ceres", "--max-players", 300, "--bots", 3, "--password", "x")
    party.join(server, password="x")
    with udp_socket(server) as opened:
        opened.send(QUERY)
        opened.send(QUERY + opened.recv(1400)[len(COOKIE):])
        answer = opened.recv(1400)
    version = run("driftyard-server", "--version").stdout.split()[1]
    assert answer == (b"\xff\xff\xff\xffI\x11" + "Café Ceres\0lab\0driftyard\0Driftyard\0".encode()
                      + struct.pack("<HBBBccBB", 0, 1, 255, 3, b"d", b"l", 1, 0)
                      + version.encode() + b"\0")


def test_a_server_browser_reads_the_info(lab, party):
    server = lab("--name", "Ceres", "--max-players", 12)
    party.join(server)
    listed = subprocess.check_output(["quakestat", "-raw", ",", "-a2s", server.address], text=True)
    assert listed.split(",")[:6] == ["A2S", server.address, "Ceres", "lab", "12", "1"]


def test_the_same_key_gets_the_same_ship_and_score_back_and_another_does_not(lab, party):
    server = lab("--max-players", 3)
    first, victim = party.join(server, name="Ada"), party.join(server)
    party.kill(first, victim)
    party.until(lambda: first.world.player["pilot"]["kills"] == 1)
    first.link.peer.disconnect_now()
    party.drop(first)
    party.until(lambda: victim.world.entities[first.world.player.serial]["pilot"]["away"])

    stranger = party.join(server, name="Ada", resume=first.number)
    assert stranger.number != first.number
    assert (stranger.world.player["pilot"]["name"], stranger.world.player["pilot"]["kills"]) == (
        "Ada 2", 0)
    assert party.refused(server, key=first.key, ship="gunship")[0] == Bye.FULL

    again = party.join(server, key=first.key)
    assert (again.number, again.world.avatar.serial) == (first.number, first.world.avatar.serial)
    party.until(lambda: again.world.player["pilot"] == first.world.player["pilot"])
    again.thrust = (0, 0, -127)
    party.until(lambda: any(again.world.avatar.newest.v))


def test_two_live_clients_with_one_key_both_play_until_one_names_the_others_seat(lab, party):
    server, key = lab(), new_key()
    first, second = party.join(server, key=key), party.join(server, key=key)
    party.ticks(first, 6)
    assert first.world.avatar.serial != second.world.avatar.serial
    third = party.join(server, key=key, resume=first.number)
    assert party.until(lambda: first.bye) == (
        Bye.REPLACED, "This player has joined from elsewhere.")
    assert third.world.avatar.serial == first.world.avatar.serial
    party.ticks(second, 6)


def test_a_player_who_says_goodbye_gives_up_the_seat(lab, party):
    server = lab("--max-players", 1)
    client = party.join(server)
    client.leave()
    server.wait_for_log("left")
    assert party.join(server, key=client.key, resume=client.number).number != client.number


def test_the_servers_key_is_private_and_survives_a_restart(lab, party):
    server = lab()
    client = party.join(server)
    key = client.link.their_key
    assert key.hex() in server.log()
    assert stat.S_IMODE((server.data / "server.key").stat().st_mode) == 0o600
    server.stop()
    assert party.until(lambda: client.bye) == (Bye.SHUT_DOWN, "The server has shut down.")
    assert party.join(lab("--data", server.data)).link.their_key == key
    assert party.join(lab()).link.their_key != key
