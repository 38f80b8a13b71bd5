"""Content that a client lacks: from the real server, to a client written from docs/protocol.md and
to the game's own client code, in driftyard-bot."""
import re
import subprocess

import pytest

from offering import Offer, OfferingServer, base_files, png, write_mod
from programs import command, wait_for
from simulation import write
from wire.client import Client
from wire.content import Holdings, hash_of
from wire.messages import Bye, Type

MIB = 1 << 20
UNREADABLE = "cannot read"


@pytest.fixture
def modded(serve, tmp_path):
    def start(*arguments, **options):
        files = write_mod(tmp_path / "mod", **options)
        return serve("--mod", tmp_path / "mod", "--scenario", "void", *arguments), files
    return start


def stalled(party, server, **options):
    """A client that has the manifest, and asks for nothing."""
    client = party.add(Client(server.port, holdings=Holdings({}), fetches=False, **options))
    party.until(lambda: client.holdings.manifests or client.bye)
    return client


def test_a_client_fetches_just_what_it_lacks_and_only_data(modded, party, tmp_path):
    write(tmp_path / "mod/shaders/prelude.glsl", "// the server's own")
    write(tmp_path / "mod/models/game.so", "native code")
    write(tmp_path / "mod/models/source/huge.png", "").write_bytes(png(1025, 8))
    server, mod = modded()
    client = party.join(server, ship="wasp", holdings=Holdings(base_files()))
    assert sorted(client.holdings.fetched) == sorted(mod)
    assert client.holdings.files == {**base_files(), **mod}
    assert "is fetching 5 files" in server.log()
    assert party.join(server, ship="wasp").world.avatar  # one that ignores manifests


def test_a_client_with_the_same_content_is_sent_no_manifest(serve, party):
    client = party.join(serve("--scenario", "void"), holdings=Holdings(base_files()))
    party.ticks(client, 10)
    assert client.holdings.manifests == []


def test_one_who_is_fetching_holds_a_place_but_is_not_in_the_world(modded, party):
    server, _ = modded("--max-players", 2, "--password", "sesame")
    assert stalled(party, server).bye[0] == Bye.PASSWORD
    slow = stalled(party, server, name="Slow", password="sesame")
    party.join(server, name="Quick", password="sesame")
    assert party.refused(server, password="sesame")[0] == Bye.FULL
    assert not slow.world and "Slow" not in server.log()
    slow.send(slow.hello)  # it does without
    party.until(lambda: slow.world)
    server.wait_for_log('"Slow" joined')


def test_those_who_are_fetching_count_against_their_address(modded, party):
    server, _ = modded("--max-per-address", 1)
    first = stalled(party, server)
    assert stalled(party, server).bye[0] == Bye.ADDRESS
    assert not first.bye


def test_a_fetch_of_a_file_that_is_not_listed_is_malformed(modded, party):
    server, _ = modded()
    client = stalled(party, server)
    client.send([Type.FETCH, bytes(32), b"\xff"])  # of another manifest, and so ignored
    client.send([Type.FETCH, client.holdings.digest, b"\xff" * 512])
    party.until(lambda: client.bye)
    assert (client.bye[0], client.holdings.received) == (Bye.MALFORMED, 0)


def test_a_player_who_comes_back_fetches_in_flight(modded, party):
    server, mod = modded()
    first = party.join(server)
    back = party.join(server, key=first.key, resume=first.number, holdings=Holdings(base_files()))
    party.until(lambda: back.holdings.manifests and back.holdings.is_complete)
    assert back.number == first.number
    assert back.holdings.files == {**base_files(), **mod}


def test_a_change_reaches_those_in_flight_and_spoils_no_download(modded, party, tmp_path):
    server, mod = modded("--watch")
    flying = party.join(server, holdings=Holdings(base_files())).holdings
    late = party.add(Client(server.port, holdings=Holdings(base_files()), fetches=False))
    party.until(lambda: late.holdings.manifests)
    sound = b"seconds: 0.3\nlayers: [{pitch: 500}]\n"
    write(tmp_path / "mod/sounds/shot.yaml", sound.decode())
    party.until(lambda: flying.files["sounds/shot.yaml"] == sound)
    assert flying.manifests[-1] == ([["sounds/shot.yaml", len(sound), hash_of(sound)]], [])
    (tmp_path / "mod/models/empty/part.mesh").unlink()
    party.until(lambda: "models/empty/part.mesh" not in flying.files)
    assert flying.manifests[-1] == ([], ["models/empty/part.mesh"])
    assert flying.fetched[len(mod):] == ["sounds/shot.yaml"]

    late.fetches = True
    late.send(late.holdings.fetch)
    party.until(lambda: late.holdings.files == flying.files)
    assert late.world and late.holdings.fetched.count("sounds/shot.yaml") == 2


def fetched_by_bot(server):
    """How many files it fetched, on a visit in which it flew the mod's ship."""
    with subprocess.Popen(command("driftyard-bot", "--connect", server.address, "--fetch", "--ship",
                                  "wasp", "--seconds", 60), stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True) as bot:
        joins = server.log().count("joined")
        while not (found := re.search(r"fetched (\d+) file", line := bot.stderr.readline())):
            assert line
        wait_for(lambda: server.log().count("joined") > joins, "the bot to join")
        bot.terminate()
    return int(found[1])


def test_files_are_cached_by_hash_and_spoilt_ones_fetched_again(modded, tmp_path):
    server, mod = modded()
    cache = tmp_path / "xdg_cache_home" / "driftyard" / "files"
    whole = {hash_of(data).hex(): data for data in mod.values()}
    assert fetched_by_bot(server) == 5
    assert {path.name: path.read_bytes() for path in cache.iterdir()} == whole
    assert fetched_by_bot(server) == 0
    ship, model = mod["ships/wasp.yaml"], mod["models/noise/part.mesh"]
    (cache / hash_of(ship).hex()).write_bytes(ship.replace(b"Wasp", b"Wisp"))
    (cache / hash_of(model).hex()).write_bytes(model[:100])
    assert fetched_by_bot(server) == 2
    assert {path.name: path.read_bytes() for path in cache.iterdir()} == whole


def test_a_cache_that_cannot_be_written_stops_no_join(modded, tmp_path):
    write(tmp_path / "xdg_cache_home", "a file, where the folder should be")
    assert fetched_by_bot(modded()[0]) == 5


def spread(total, each, name):
    """Claims of that many bytes in all."""
    return {name.format(at // each): min(each, total - at) for at in range(0, total, each)}


def offers_at_the_limits(base):
    """Each with what the player is then told."""
    data_left = 8 * MIB - sum(len(base[path]) for path in base if not path.startswith("models/"))
    limits = {
        "4096 files": lambda over: spread(4096 - len(base) + over, 1, "notes/{}.yaml"),
        "larger than the limit of 1 MiB": lambda over: {"notes/a.yaml": MIB + over},
        "larger than the limit of 32 MiB": lambda over: {"models/a.mesh": 32 * MIB + over},
        "8 MiB of data files": lambda over: spread(data_left + over, MIB, "notes/{}.yaml"),
        "128 MiB of files to fetch": lambda over: spread(128 * MIB + over, MIB, "models/{}.mesh"),
        UNREADABLE: lambda over: {f"models/{'a' * (243 + over)}.mesh": 1},
    }
    for complaint, claims in limits.items():
        yield Offer(claims=claims(0)), "Asked."
        yield Offer(claims=claims(1)), complaint
    yield Offer({"models/a.png": png(1024, 1024)}), "Complete."
    yield Offer({"models/a.png": png(1025, 1)}), "1025 by 1 pixels"
    yield Offer({"models/a.png": png(1, 1025)}), "1 by 1025 pixels"


def offers_that_are_wrong():
    for path in ("../settings.yaml", "/tmp/a.yaml", "ships/../../a.yaml", "models/../a.png",
                 "settings.yaml", "lib/game.so", "models/game.so", "ships\\a.yaml"):
        yield Offer({path: b"a: 1"}), f"'{path}' is not the path of a pack's file"
    yield Offer({"shaders/prelude.glsl": b"//"}), "shaders are never taken"
    yield Offer({"models/a.png": b"GIF89a" + bytes(40)}), "not a PNG"
    yield Offer({"ships/a.yaml": b"of_a_later_version: 1"}), "Complete."

    def sending(messages):
        return Offer({"notes/a.yaml": b"a: 0"}, sent={"notes/a.yaml": messages})

    yield sending(lambda at, data: [[Type.FILE, at, b"a: 2"]]), "does not have the hash"
    yield sending(lambda at, data: [[Type.FILE, at, data + b" "]]), UNREADABLE
    yield Offer({"notes/a.yaml": b"a: 1"}), "Complete."
    yield sending(lambda at, data: [[Type.FILE, at + 1, data]]), UNREADABLE
    yield Offer({"notes/b.yaml": b"["}), "Complete."
    yield Offer(manifest=lambda sound: [sound[0], bytes(32), *sound[2:]]), UNREADABLE
    yield Offer({"models/b.png": b""}), "not a PNG"
    yield Offer(manifest=lambda sound: [*sound[:2], sound[2] * 2, None]), UNREADABLE
    yield Offer({"models/c.png": png(1 << 31, 1)}), "over the limit of 1024"
    yield Offer(manifest=lambda sound: [*sound, bytes(4 * MIB)]), UNREADABLE


def test_limits_and_lies_end_a_join_with_the_reason(party, tmp_path):
    """Neighbours are told different things, since the bots' report leaves out a repeat."""
    base = base_files()
    cases = [*offers_at_the_limits(base), *offers_that_are_wrong()]
    server = party.add(OfferingServer(
        {f"Bot {number}": offer for number, (offer, _) in enumerate(cases, 1)}, base))
    with subprocess.Popen(command("driftyard-bot", "--connect", server.address, "--fetch",
                                  "--count", len(cases), "--seconds", 60),
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as bots:
        party.until(lambda: bots.poll() is not None, seconds=90)
        told = dict(re.findall(r"error: bot (\d+) at \S+ (.*)", said := bots.stderr.read()))
    assert "does without: ships/a.yaml:1: " in said and "does without: notes/b.yaml:" in said
    for number, (_, expected) in enumerate(cases, 1):
        assert expected in told[str(number)]
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert written and all(path.parent == tmp_path / "xdg_cache_home/driftyard/files"
                           and path.name == hash_of(path.read_bytes()).hex() for path in written)
