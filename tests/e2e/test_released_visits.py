"""What each release's game said to its server is said to today's, and the other way round."""
import gzip
import itertools
import json
import subprocess

import msgpack
import pytest
import yaml

from programs import command
from released import ADA, FRIEND, RELEASES, frozen, start_server
from wire.client import Client
from wire.messages import BULK, Type
from wire.mock_server import MockServer
from wire.tap import whole_messages

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def visit(release, name):
    return msgpack.unpackb(gzip.decompress((release / "visits.msgpack.gz").read_bytes()))[name]


def listener(heard):
    """A client with no server, which has been told all that."""
    client = Client(0, builds=False, fetches=False)
    client._on_manifest = client._on_file = lambda *_: None
    for _, data in whole_messages(heard):
        client._dispatch(data)
    return client


class Echo(Client):
    """Says what was recorded, byte for byte, but for what a client takes from its server's own
    words: the numbers of actions, and what it confirms."""

    def __init__(self, party, server, key, recorded):
        super().__init__(server.port, key=key, bulk=True, sends_inputs=False)
        self.hello, self.is_offered_content = None, False
        self._party = party
        self._old_actions = listener(recorded["heard"]).actions
        self._script = [(msgpack.unpackb(data), channel, data)
                        for channel, data in whole_messages(recorded["said"])]
        party.add(self)
        self._greet()

    def _on_manifest(self, *_):
        self.is_offered_content = True

    def _on_file(self, *_):
        pass

    def _greet(self):
        """Content that has changed since is offered, and then it must say HELLO again."""
        greetings = [*itertools.takewhile(lambda each: each[0][0] in (Type.HELLO, Type.FETCH),
                                          self._script)]
        del self._script[:len(greetings)]
        self._party.until(lambda: self.link and self.link.secure)
        self._say(*greetings[0])
        self._party.until(lambda: self.world or self.is_offered_content or self.bye)
        for each in greetings[1:] or greetings if self.is_offered_content else ():
            self._say(*each)
        self._party.until(lambda: self.world or self.bye)
        assert not self.bye

    def _say(self, message, channel, data):
        if message[0] in (Type.REQUEST, Type.OFFER):
            data = [*message[:2], self.action(self._old_actions[message[2]][0])[0], *message[3:]]
        elif message[0] == Type.INPUT:
            held = [sum(self.action(name)[1] for name, bit, *_ in self._old_actions if bit & bits)
                    for bits in message[6]]
            data = [Type.INPUT, self.world.changes_seen, *self.world.confirmations(),
                    *message[4:6], held, *message[7:]]
        if channel == BULK:
            self.send_in_bulk(data)
        else:
            self.send(data, channel)
        self._party.until(lambda: not self.chunks_to_send)

    def say_through(self, *last):
        """Stops after the message that begins so. Each thrust lasts until the server has ticked."""
        message = []
        while message[:len(last)] != list(last):
            message, channel, data = self._script.pop(0)
            self._party.until(lambda: self._is_due(1 / 120))
            self._say(message, channel, data)
            if message[0] == Type.INPUT and any(message[5][:3]):
                self._party.ticks(self, 1)


def test_a_flight_with_a_ship_of_ones_own_chat_and_a_command(release, serve, party):
    server = serve("--scenario", "void", "--mod", release / "pack",
                   "--admin", FRIEND.public.data.hex())
    zoe = Echo(party, server, FRIEND, visit(release, "flight"))
    zoe.say_through(Type.PAUSE, True)
    party.until(lambda: zoe.paused and zoe.heard("admin"))
    ship, player = zoe.world.avatar, zoe.world.player
    assert yaml.safe_load(ship.design[1])["design"]["name"] == "Bess"
    assert ship.newest.velocity[2] < -0.5 and player["marksmanship"]["shots"] > 0
    assert (zoe.heard("chat"), zoe.heard("admin")) == ([("Zoë", "hi")], [("Admin", "ho")])
    assert ["say"] in [answer.json.get("candidates") for answer in zoe.answers.values()]
    zoe.say_through(Type.BYE)
    party.until(lambda: 'left name="Zoë"' in server.log())


def test_a_visit_to_a_career_that_asks_for_the_map(release, tmp_path, party):
    server = start_server(release, tmp_path, "--owner", ADA.public.data.hex())
    try:
        ada = Echo(party, server, ADA, visit(release, "career"))
        ada.say_through(Type.INPUT)
        party.until(lambda: ada.world.player and "status" in ada.world.player.states)
        assert (ada.world.player["status"]["credits"]
                == frozen(release, "meaning")["careers"]["Ada"]["credits"])
        assert not ada.world.having("system")
        ada.say_through(27)
        party.until(lambda: len(ada.world.having("system")) == 16)
    finally:
        party.hang_up()
        server.stop()


def test_a_refit_in_a_new_career(release, tmp_path, party):
    server = start_server(release, tmp_path)
    try:
        zoe = Echo(party, server, FRIEND, visit(release, "refit"))
        zoe.say_through(Type.OFFER)
        party.until(lambda: zoe.refusals
                    or any(b"name: Bess" in text for text in zoe.design_texts.values()))
        assert not zoe.refusals
    finally:
        party.hang_up()
        server.stop()


def test_a_spectators_viewpoint(release, serve, party):
    server = serve("--scenario", "void", "--admin", FRIEND.public.data.hex())
    party.join(server, name="Ada")
    spectator = Echo(party, server, FRIEND, visit(release, "spectator"))
    party.until(lambda: spectator.world.labelled("Ada"))
    spectator.say_through(Type.VIEWPOINT)
    party.until(lambda: not spectator.world.labelled("Ada"))
    assert spectator.number == 0 and not spectator.bye


def test_a_command_of_the_admins_tool(release, serve, party):
    server = serve("--scenario", "void", "--admin", FRIEND.public.data.hex())
    ada = party.join(server)
    tool = party.add(Client(server.port, key=FRIEND))
    tool.hello = None
    party.until(lambda: tool.link and tool.link.secure)
    for _, channel, data in visit(release, "command")["said"][:2]:
        tool.send(data, channel)
    party.until(lambda: ada.heard("admin") and len(tool.answers) == 2)
    assert ada.heard("admin")[0][1] == "ho" and all(each.ok for each in tool.answers.values())


def test_the_old_servers_words_mean_the_same_to_both_of_todays_clients(release, party):
    """The other tests hold today's server to the client in wire/, and this holds that to then."""
    heard = visit(release, "flight")["heard"]
    wire = listener(heard)
    world = wire.world
    x, y, z = world.avatar.newest.velocity
    assert z < -0.5 and abs(x) + abs(y) < -z / 10 and world.player["pilot"]["name"] == "Zoë"

    # Sent all at once, each design must come with its text.
    messages = (msgpack.unpackb(data) for channel, data in whole_messages(heard) if channel != BULK)
    mock = party.add(MockServer({"Bot 1": [
        [*each[:3], wire.design_texts[each[2]]] if each[0] == Type.DESIGN else each
        for each in messages]}))
    with subprocess.Popen(command("driftyard-bot", "--connect", mock.address, "--seconds", 60,
                                  "--json"), stdout=subprocess.PIPE) as bot:
        party.until(lambda: mock.confirmed == world.tick or bot.poll() is not None)
        bot.terminate()
        report = json.load(bot.stdout)
    assert (report["joined"], report["decode_errors"], mock.confirmed) == (1, 0, world.tick)
