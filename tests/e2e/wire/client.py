"""A player. Nothing happens but in `poll`, so one thread can run many."""
import collections
import json
import time

import enet
import msgpack

from .bulk import Gatherer, chunks_of
from .link import Link, knock, new_key, open_host, socket_of
from .messages import BULK, RELIABLE, UNRELIABLE, Bye, Type
from .world import World

HELLO = dict(protocol=1, codecs=[1], name="Wire", ship="", ship_file=None, watching=False,
             password="", resume=0, hashes=[])
Answer = collections.namedtuple("Answer", "ok text json")


def hello(**fields):
    return [Type.HELLO, *{**HELLO, **fields}.values()]


class Client:
    """Joins the server on a loopback port. `fields` are HELLO's. Without the `bulk` channel, each
    design arrives before anything that has it. With `holdings` it takes manifests, and completes
    them if it `fetches`."""

    def __init__(self, port, key=None, source="127.0.0.1", sends_inputs=True, confirms=True,
                 bulk=False, builds=True, holdings=None, fetches=True, **fields):
        self.key = key or new_key()
        self.hello = hello(**fields)  # None to shake hands and say nothing
        self.holdings, self.fetches = holdings, fetches
        if holdings:
            self.hello = [*hello(**{"spectates": False, **fields}), holdings.digest]
        self.link = self.world = self.bye = None
        self.disconnected = self.paused = False
        self.notices, self.refusals, self.effects = [], {}, []
        self.answers = {}  # by id; 0 welcomes an admin link
        self.thrust = self.turn = self.aim = (0, 0, 0)
        self.held = 0
        self.sends_inputs, self.confirms = sends_inputs, confirms
        self.sequence = 0
        self.input_paces = []  # as they were asked for; it ignores them
        self.builds = builds  # whether it says that it has built each design that comes in bulk
        self.design_texts = {}  # by hash
        self.chunks_to_send = []
        self._channels = 3 if bulk or holdings else 2
        self._gatherer = Gatherer()
        self.host = open_host(source)
        self._port = port
        self._peer = None
        self._held_before = []
        self._requests = 0
        self._due = 0

    def send(self, message, channel=RELIABLE):
        self.link.send(channel, message)

    def send_in_bulk(self, message):
        self.chunks_to_send += chunks_of(message)

    def offer(self, file, action="refit", name="mine.yaml"):
        """Returns the id that a refusal would carry."""
        self._requests += 1
        self.send_in_bulk([Type.OFFER, self._requests, self.action(action)[0], name, file])
        return self._requests

    def next_input(self):
        self.sequence += 1
        self._held_before = [self.held, *self._held_before[:15]]
        confirmed = self.world.confirmations() if self.confirms else (0, 0)
        return [Type.INPUT, self.world.changes_seen, *confirmed, self.sequence,
                [*self.thrust, *self.turn, *self.aim], self._held_before]

    def action(self, name):
        """Returns its index and its held bit."""
        return next((i, each[1]) for i, each in enumerate(self.actions) if each[0] == name)

    def next_request(self, action, target=0, amount=0, point=(0, 0, 0), text=""):
        self._requests += 1
        return [Type.REQUEST, self._requests, self.action(action)[0], target, amount, point, text]

    def request(self, action, **arguments):
        """Returns the id that a refusal would carry."""
        self.send(self.next_request(action, **arguments))
        return self._requests

    def command(self, *words, kind=Type.COMMAND):
        """Returns the id of its answer."""
        self._requests += 1
        self.send([kind, self._requests, [str(word) for word in words]])
        return self._requests

    def heard(self, kind):
        """The senders and texts of the notices of that kind."""
        return [notice[1:] for notice in self.notices if notice[0] == kind]

    def leave(self):
        for _ in range(3):
            self.send([Type.BYE, Bye.LEAVING, ""], UNRELIABLE)
        self.host.flush()
        self.sends_inputs = False

    def poll(self):
        if not self._peer:
            self._connect()
            return
        if self.world and self.sends_inputs and not self.bye and self._is_due(1 / 60):
            self.send(self.next_input(), UNRELIABLE)
        if self.chunks_to_send and self._peer.reliableDataInTransit < 3000:
            self.send(self.chunks_to_send.pop(0), BULK)
        while (event := self.host.service(0)).type != enet.EVENT_TYPE_NONE:
            if event.type == enet.EVENT_TYPE_CONNECT:
                self.link = Link(self._peer, self.key, initiator=True)
            elif event.type == enet.EVENT_TYPE_DISCONNECT:
                self.disconnected = True
            else:
                self._receive(event.channelID, event.packet.data)

    def _is_due(self, interval):
        now = time.monotonic()
        if now < self._due:
            return False
        self._due = max(self._due + interval, now)
        return True

    def _connect(self):
        if self._is_due(0.01):
            with socket_of(self.host) as opened:
                cookie = knock(opened, self._port)
            if cookie is not None:
                address = enet.Address(b"127.0.0.1", self._port)
                self._peer = self.host.connect(address, self._channels, cookie)

    def _receive(self, channel, packet):
        was_secure = self.link.secure
        data = self.link.receive(channel, packet)
        if self.link.secure and not was_secure and self.hello:
            self.send(self.hello)
        self._dispatch(data)

    def _dispatch(self, data):
        if data is not None:
            kind, *rest = msgpack.unpackb(data)
            if kind <= max(Type):
                getattr(self, "_on_" + Type(kind).name.lower(), lambda *_: None)(*rest)

    def _on_chunk(self, chunk, size, *_):
        self._dispatch(self._gatherer.add(chunk, size))

    def _on_design_text(self, hash, text, *_):
        self.design_texts[hash] = text
        if self.builds:
            self.send([Type.DESIGN_BUILT, hash])

    def _on_manifest(self, digest, entries, removed, *_):
        self.holdings.take_manifest(digest, entries, removed)
        if self.fetches:
            self.send(self.holdings.fetch)
            self._greet_again()

    def _on_file(self, index, piece, *_):
        self.holdings.take_piece(index, piece)
        self._greet_again()

    def _greet_again(self):
        if self.holdings.is_complete and not self.world:
            self.send([*self.hello[:-1], self.holdings.digest])

    def _on_welcome(self, protocol, codec, rate, interval, number, name, states, actions, effects,
                    motd=(), *_):
        assert (protocol, codec, rate) == (1, 1, 60)
        self.interval, self.number, self.server_name = interval, number, name
        self.actions, self.effect_names = actions, effects
        self.motd = list(motd)
        self.world = World(states)

    def _on_declarations(self, tick, states, actions, effects, *_):
        self.actions, self.effect_names = actions, effects
        self.world.redeclare(tick, states)

    def _on_bye(self, code, reason, *_):
        self.bye = self.bye or (Bye(code), reason)

    def _on_refusal(self, request, reason, *_):
        self.refusals[request] = reason

    def _on_answer(self, id, ok, text, encoded, *_):
        assert id not in self.answers
        self.answers[id] = Answer(ok, text, json.loads(encoded))

    def _on_pause(self, paused, *_):
        self.paused = paused

    def _on_input_pace(self, ticks, *_):
        self.input_paces.append(ticks)

    def _on_design(self, slot, hash, text, *_):
        self.world.designs[slot] = (hash, text or self.design_texts.get(hash))

    def _on_changes(self, tick, changes, *_):
        self.world.apply_changes(tick, changes)

    def _on_snapshot(self, tick, fine_id, count, motion, sampled, effects, *_):
        if self.world and self.world.apply_snapshot(tick, fine_id, count, motion, sampled):
            self._on_effects(tick, effects if tick > self.world.declared_at else [])

    def _on_effects(self, tick, effects, *_):
        for name, age, x, y, z, *_ in effects[1:]:
            position = [origin + part / 16 for origin, part in zip(effects[0], (x, y, z))]
            self.effects.append((self.effect_names[name], tick - age / 20, position))

    def _on_notice(self, kind, sender, text, *_):
        self.notices.append((kind, sender, text))
