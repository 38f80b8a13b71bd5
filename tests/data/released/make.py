"""Freezes the samples of a release, from the programs in DRIFTYARD_BIN (build/bin).

    /usr/bin/python3 tests/data/released/make.py VERSION

It needs a build with the tests in it, and Xvfb. What people type (pack/, pilot.yaml, player/ and
the server's settings) starts as a copy of the last release's: add to that what is new, and run this
again. Once a release is out, its folder is never changed.
"""
import contextlib
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "e2e"))

import msgpack  # noqa: E402

from desktop import Desktop, Game  # noqa: E402
from programs import BIN, ROOT, Server, command, run_json  # noqa: E402
from released import (ADA, FOLDER, FRIEND, GRACE, MALLORY, PASSWORD, RELEASES,  # noqa: E402
                      career_of, player_key, save_digests, ship_figures, start_server)
from released_names import SURVEYS  # noqa: E402
from wire.client import Client  # noqa: E402
from wire.messages import Type  # noqa: E402
from wire.party import Party  # noqa: E402
from wire.tap import Tap  # noqa: E402

KEPT = ["universe.sqlite", "server.key", "admin.key", "access.yaml"]


def copy_sources(release):
    if not release.exists():
        shutil.copytree(RELEASES[-1], release)
    shutil.rmtree(release / "example-mod", ignore_errors=True)
    shutil.copytree(ROOT / "assets/example-mod", release / "example-mod",
                    ignore=shutil.ignore_patterns("*.md", "*.jpg", "build"))
    shutil.copytree(ROOT / "assets/base/ships", release / "stock-ships", dirs_exist_ok=True)
    shutil.make_archive(str(release / "pack"), "zip", release, "pack")
    for name in KEPT:
        (release / "server" / name).unlink(missing_ok=True)


def rewrite_players_files(release):
    """So that they are as this release's game writes them."""
    subprocess.run([BIN.parent / "tests/test_released_files", release], check=True)
    key = player_key()
    shutil.copy(Path(os.environ["XDG_DATA_HOME"], "driftyard/identity.key"),
                release / "player/data")
    return key


def deal(party, client, action, good=0, **arguments):
    ticket = client.world.player["status"]["ticket"] + 1
    asked = client.request(action, point=(ticket, good, 0), **arguments)
    party.until(lambda: client.world.player["status"]["ticket"] == ticket
                or asked in client.refusals)
    assert asked not in client.refusals, client.refusals[asked]


def trade(party, client):
    party.until(lambda: "exchange" in client.world.player.states)
    wares = [ware for ware in client.world.player["exchange"]["wares"] if ware["most_bought"] > 4]
    for units, ware in zip((3, 4), wares):
        deal(party, client, "trade", ware["good"], amount=units)


def refit(party, client, release):
    old = client.world.avatar
    asked = client.offer((release / "player/data/ships/bess.yaml").read_bytes())
    party.until(lambda: asked in client.refusals or client.world.avatar not in (old, None))
    assert asked not in client.refusals, client.refusals[asked]


def make_save(release, folder):
    """Ada owns it, as a single player does. Grace is a guest, in a ship of her own."""
    party = Party()
    server = start_server(release, folder, "--seed", 7, "--systems", 16,
                          "--owner", ADA.public.data.hex())

    def admin(*words):
        return run_json("driftyard-admin", "--connect", server.address, "--data", folder / "data",
                        *words)

    try:
        admin("set", "game", "tariff.grant", 200000)
        admin("ban", MALLORY.public.data.hex(), "forever", "Ramming at the dock")
        admin("ban", "203.0.113.0/24", "5000w", "Spam")
        admin("allow", "add", GRACE.public.data.hex(), "Grace")
        admin("admins", "add", FRIEND.public.data.hex(), "Ann")
        pilots = {name: party.join(server, key=key, name=name, password=PASSWORD, bulk=True)
                  for name, key in (("Ada", ADA), ("Grace", GRACE))}
        refit(party, pilots["Grace"], release)
        for client in pilots.values():
            trade(party, client)
        deal(party, pilots["Ada"], "buy_ship", text="interceptor")
        party.ticks(pilots["Ada"], 30)
        meaning = {"server_key": admin("status")["key"], "bans": admin("bans")["bans"],
                   "careers": {name: career_of(party, client) for name, client in pilots.items()}}
    finally:
        party.hang_up()
        assert server.stop() == 0
    for name in KEPT:
        shutil.copy(folder / "data" / name, release / "server")
    save = folder / "data/universe.sqlite"
    checked = run_json("driftyard-server", "check-save", save)
    return {**meaning, "money": checked["money"],
            "save": save_digests(save, checked["counts"])}


@contextlib.contextmanager
def tapped_game(server, folder, key, *arguments):
    """Yields the tap, and a function that presses keys and then waits for a line of the log."""
    party, desktop = Party(), Desktop(folder)
    tap = party.add(Tap(server, key))
    game = Game(desktop, folder / "game.log", "--connect", tap.address, *arguments)

    def do(until, *keys):
        if keys:
            game.press(*keys)
        party.until(lambda: until in game.log()[game.seen:], 90)
        game.expect(until)

    try:
        yield tap, game, party, do
        game.process.terminate()
        party.until(lambda: game.process.poll() is not None)
    finally:
        game.stop()
        print(game.log())
        desktop.stop()
        party.hang_up()
        server.stop()


def record_flight(release, folder):
    """It fetches a mod, brings a ship, flies, fires, talks, and gives a command as an admin."""
    server = Server(folder / "run", "--scenario", "void", "--mod", release / "pack",
                    "--admin", FRIEND.public.data.hex())
    with tapped_game(server, folder, FRIEND, "--name", "Zoë",
                     "--ship", release / "player/data/ships/bess.yaml") as (tap, game, party, do):
        do("flying: Bess")
        game.desktop.do("keydown", "w", "keydown", "space")
        count = len(tap.heard)
        party.until(lambda: len(tap.heard) > count + 60)
        game.desktop.do("keyup", "w", "keyup", "space")
        do("screen: prompt", "Return")
        do('chat from "Zoë": hi', "h", "i", "Return")
        do("console: admin", "grave")
        do("console: candidates: 1", "s", "a", "y", "Tab")
        do('chat from "Admin": ho', "h", "o", "Return")
        do("screen: flight", "grave")
        do("screen: flight menu", "Escape")
        party.until(lambda: any(data[1] == 7 for _, _, data in tap.heard))
    return tap


def record_career(release, folder):
    """It gives a password, finds its career, and opens the map."""
    server = start_server(release, folder, "--owner", ADA.public.data.hex())
    with tapped_game(server, folder, ADA, "--name", "Ada",
                     "--password", PASSWORD) as (tap, game, party, do):
        do("screen: career")
        while "page: Map" not in game.log():
            do("page: ", "Tab")
        party.until(lambda: any(data[1] == 27 for _, _, data in tap.said))
    return tap


@contextlib.contextmanager
def tapped_admin(server):
    """Yields a tap that shows the server an admin's key, and its party."""
    party = Party()
    try:
        yield party.add(Tap(server, FRIEND)), party
    finally:
        party.hang_up()
        server.stop()


def empty_server(folder):
    return Server(folder / "run", "--scenario", "void", "--admin", FRIEND.public.data.hex())


def record_command(_, folder):
    with tapped_admin(empty_server(folder)) as (tap, party):
        run_json("driftyard-admin", "--new-identity", folder / "key")
        with subprocess.Popen(command("driftyard-admin", "--connect", tap.address,
                                      "--identity", folder / "key", "say", "ho")) as tool:
            party.until(lambda: tool.poll() is not None)
    return tap


def record_refit(release, folder):
    """This and the next are of the client in wire/, since the game needs many clicks for them."""
    with tapped_admin(start_server(release, folder)) as (tap, party):
        refit(party, party.join(tap, name="Zoë", password=PASSWORD, bulk=True), release)
    return tap


def record_spectator(_, folder):
    server = empty_server(folder)
    with tapped_admin(server) as (tap, party):
        party.join(server, name="Ada")
        spectator = party.add(Client(tap.port, spectates=True))
        party.until(lambda: spectator.world and spectator.world.labelled("Ada"))
        spectator.send([Type.VIEWPOINT, [1e6, 0, 0], 0])
        party.until(lambda: not spectator.world.labelled("Ada"))
    return tap


def record_visits(release, scratch):
    visits = {}
    for record in (record_flight, record_career, record_command, record_refit, record_spectator):
        name = record.__name__.removeprefix("record_")
        tap = record(release, scratch(name))
        visits[name] = {"said": tap.said, "heard": tap.heard}
    (release / "visits.msgpack.gz").write_bytes(gzip.compress(msgpack.packb(visits), mtime=0))


def record_match(release):
    file = release / "duel.replay"
    file.unlink(missing_ok=True)
    run_json("driftyard-server", "simulate", "--scenario", "duel", "--seconds", 2, "--record", file)
    return run_json("driftyard-server", "replay", file)["last_tick"]


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def make(release, scratch):
    copy_sources(release)
    meaning = {"player_key": rewrite_players_files(release),
               "replay_last_tick": record_match(release)}
    meaning["ships"] = {str(path.relative_to(release)): ship_figures(path)
                        for path in sorted(release.glob("**/*ships/*.yaml"))
                        if path.parts[-3] not in ("pack", "example-mod")}
    write_json(release / "meaning.json", {**meaning, **make_save(release, scratch("save"))})
    record_visits(release, scratch)
    write_json(release / "names.json", {
        survey.__name__: {subject: sorted(set(lines)) for subject, lines
                          in survey(release, scratch(survey.__name__)).items()}
        for survey in SURVEYS})


def main(version):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update({f"XDG_{kind}_HOME": f"{home}/{kind}"
                           for kind in ("CONFIG", "DATA", "CACHE")}, ALSOFT_DRIVERS="none")
        make(FOLDER / version, lambda name: Path(tempfile.mkdtemp(prefix=name, dir=home)))
    print(f"wrote {FOLDER / version}")


if __name__ == "__main__":
    main(*sys.argv[1:])
