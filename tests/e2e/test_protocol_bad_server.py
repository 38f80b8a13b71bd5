"""The game's own client code, in driftyard-bot, against servers that talk nonsense."""
import json
import math
import subprocess

from programs import command
from wire.bulk import chunks_of
from wire.messages import RELIABLE, Bye, Change, Type
from wire.mock_server import MockServer

NUMBER = ["", 2, None, []]
STATES = [["label", [["text", 4, None, []]]], ["thrusters", [["throttles", 6, [0, 1], [NUMBER]]]]]
AT_REST = [[0, 0, 0], [0, 0, 0, 1], [0, 0, 0], [0, 0, 0]]
EFFECT = [0] * 12


def welcome(protocol=1, codec=1, interval=2, name="Mock", states=STATES, actions=(["shoot", 1],),
            effects=("shot",)):
    return [Type.WELCOME, protocol, codec, 60, interval, 1, name, states, actions, effects]


def changes(*listed):
    return [Type.CHANGES, 2, listed]


def code(value, k):
    digits = f"{value + 2 ** k:b}"
    return "0" * (len(digits) - k - 1) + digits


def zero_triples(*usual_sizes):
    return "".join("0" * (2 * usual - 1) + "1" for usual in usual_sizes)


def full(id=0):
    """The bits of a first entry, at rest at the origin."""
    return code(2 * id, 0) + zero_triples(2, 9, 4, 18) + "000011" + zero_triples(10)


def delta(age):
    return code(1, 0) + code(age, 3) + zero_triples(0, 1, 1, 1) + "1" + zero_triples(1)


def snapshot(entries="", tick=4, fine=-1, count=None, sampled=(), effects=()):
    bits = entries and "000" + entries
    motion = bytes(int(bits[at:at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    count = int(bool(bits)) if count is None else count
    return [Type.SNAPSHOT, tick, fine, count, motion, sampled, effects]


OPENING = [welcome(), changes([Change.SPAWN, 1, 0], [Change.ROLES, 1, 1, 1, 1]),
           snapshot(full(), tick=2)]

BAD_WELCOMES = {
    "a newer protocol": welcome(protocol=2),
    "an unknown codec": welcome(codec=2),
    "no interval": welcome(interval=0),
    "a long name": welcome(name="x" * 64),
    "an escape in the name": welcome(name="\x1b[2J"),
    "too many states": welcome(states=[["s", []]] * 1025),
    "too many fields": welcome(states=[["s", [NUMBER] * 129]]),
    "too many actions": welcome(actions=[["a", 0]] * 1025),
    "too many effects": welcome(effects=["e"] * 16385),
    "a long state name": welcome(states=[["s" * 500, []]]),
    "a field cut short": welcome(states=[["s", [["f", 2]]]]),
    "NaN in a range": welcome(states=[["s", [["f", 2, [0, math.nan], []]]]]),
    "cut short": welcome()[:-1],
}
BAD_SEQUELS = {
    "a second welcome": welcome(),
    "a count of four billion": b"\xdd\xff\xff\xff\xff",
    "deep nesting": b"\x91" * 5000 + b"\0",
    "too many elements": [99, [0] * 262144],
    "an id too large": changes([Change.SPAWN, 2, 65536]),
    "an id in use": changes([Change.SPAWN, 2, 0]),
    "a serial in use": changes([Change.SPAWN, 1, 1]),
    "serial 0": changes([Change.SPAWN, 0, 1]),
    "an unknown entity goes": changes([Change.GONE, 2]),
    "an entity goes twice": changes([Change.GONE, 1], [Change.GONE, 1]),
    "an unknown state": changes([Change.STATE, 1, 2, []]),
    "too few values": changes([Change.STATE, 1, 0, []]),
    "a value of the wrong type": changes([Change.STATE, 1, 0, [7]]),
    "a long text": changes([Change.STATE, 1, 0, ["x" * 1024]]),
    "an empty slot": changes([Change.FORM, 1, 0, AT_REST]),
    "a slot too large": [Type.DESIGN, 1024, 1, b"{}"],
    "a design that is none": [Type.DESIGN, 0, 1, b"{parts: 3}"],
    "a design that the client lacks": [Type.DESIGN, 0, 1, None],
    "a chunk that is not deflated": [Type.CHUNK, b"plain", 5],
    "a chunk of too large a message": [Type.CHUNK, b"a", 4 * 1024 * 1024 + 1],
    "a chunk within a chunk": chunks_of(chunks_of([99])[0])[0],
    "nonsense within a chunk": chunks_of(welcome())[0],
    "a design with no text": [Type.DESIGN_TEXT, 1, b""],
    "more entries than bits": snapshot(full(), count=2),
    "too many entries": snapshot(full() * 4097, count=4097),
    "a sample's id too large": snapshot(full(65536)),
    "an endless code": snapshot("0" * 800),
    "a baseline that never was": snapshot(delta(1)),
    "a baseline too old": snapshot(delta(48), tick=50),
    "a baseline of another fineness": snapshot(delta(2) + "1" * 40, fine=0),
    "an unknown sampled field": snapshot(sampled=[[0, 1, 1, b"a"]]),
    "a text that is sampled": snapshot(sampled=[[0, 0, 0, b"a"]]),
    "an unknown effect": snapshot(effects=[[0, 0, 0], [1, *EFFECT[1:]]]),
    "NaN as the effects' origin": [Type.EFFECTS, 4, [[math.nan, 0, 0], EFFECT]],
    "an escape in a notice": [Type.NOTICE, "chat", "Ada", "\x1b[2J"],
    "a line break in a refusal": [Type.REFUSAL, 1, "a\nb"],
    "an escape in a farewell": [Type.BYE, Bye.KICKED, "\x1b[2J"],
}
NONSENSE = {**{fault: [message] for fault, message in BAD_WELCOMES.items()},
            **{fault: [*OPENING, message] for fault, message in BAD_SEQUELS.items()}}


def start_bots(server, count):
    return subprocess.Popen(
        command("driftyard-bot", "--connect", server.address, "--count", count, "--seconds", 30,
                "--json"), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(party, bots):
    """Returns their report and what they printed as errors."""
    party.until(lambda: bots.poll() is not None)
    output, errors = bots.communicate()
    assert bots.returncode == 1, errors
    return json.loads(output), errors


def test_sense_and_a_newer_servers_additions_are_read_to_the_end(party):
    server = party.add(MockServer({"Bot 1": [
        [*welcome(states=[*STATES, ["new", [["f", 99, None, [], 1]], 1]]), [], True, "more"],
        *OPENING[1:],
        [99, {}],
        changes([99], [Change.STATE, 1, 2, [{}, 1], 1], [Change.STATE, 1, 0, ["x" * 1023]]),
        snapshot(delta(2), sampled=[[0, 1, 0, b"ab"], [0, 1, 0, b""], [9, 1, 0, b"a"]],
                 effects=[[0, 0, 0], [*EFFECT, 1]]),
        snapshot(full(65535), tick=6)]}))
    with start_bots(server, 1) as bot:
        party.until(lambda: server.confirmed == 6 or bot.poll() is not None)
        for link in server.links.values():
            link.send(RELIABLE, [Type.BYE, Bye.KICKED, "That was all."])
        report, errors = finish(party, bot)
    assert "That was all." in errors
    assert (report["snapshots"], report["decode_errors"]) == (3, 0)


def test_nonsense_ends_the_connection_with_a_message(party):
    server = party.add(MockServer({
        f"Bot {number}": [*messages, [Type.BYE, Bye.KICKED, f"It put up with {fault}."]]
        for number, (fault, messages) in enumerate(NONSENSE.items(), 1)}))
    with start_bots(server, len(NONSENSE)) as bots:
        report, errors = finish(party, bots)
    assert errors == (f"error: bot 1 at {server.address}: The server at {server.address} sent "
                      "something that this game cannot read.\n")
    assert report["decode_errors"] == len(NONSENSE)
