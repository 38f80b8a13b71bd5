"""Files that are saved while a dedicated server runs, as editors save them."""
import os
import shutil
import zipfile

import pytest

from programs import ROOT, run, run_json
from saved_games import Universe
from simulation import write
from wire.link import key_of
from wire.messages import Type

ENGINE = (ROOT / "assets/base/parts/interceptor-engine.yaml").read_text(encoding="utf-8")
PART = "parts/interceptor-engine.yaml"


def engine(newtons):
    return ENGINE.replace("-300000", f"-{newtons}")


def flies_with(client, newtons):
    design = client.world.avatar.design
    return design and design[1] and f"-{newtons}".encode() in design[1]


def admin_key(data):
    return key_of(bytes.fromhex((data / "admin.key").read_text()))


def by_renaming(path, text):
    write(path.with_name(path.name + ".tmp1234"), text).rename(path)


def by_truncating(path, text):
    with path.open("w", encoding="utf-8") as file:
        file.write(text[:40])
        file.flush()
        file.write(text[40:])


def as_vim(path, text):
    write(path.with_name(f".{path.name}.swp"), "\0")
    write(path.with_name("4913"), "").unlink()
    path.rename(path.with_name(path.name + "~"))
    write(path, text)


def as_emacs(path, text):
    path.with_name(".#" + path.name).symlink_to("someone@somewhere.1234")
    write(path.with_name(f"#{path.name}#"), "half: [")
    write(path, text)


def keeping_its_time(path, text):
    before = path.stat()
    write(path, text)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def with_its_folder(path, text):
    shutil.rmtree(path.parent.parent)
    write(path, text)


@pytest.fixture
def mod(tmp_path):
    (tmp_path / "my mod/parts").mkdir(parents=True)
    return tmp_path / "my mod"


def test_every_way_of_saving_reaches_a_player(serve, party, mod):
    server = serve("--scenario", "void", "--mod", mod, "--watch")
    client = party.join(server)
    ways = [write, by_renaming, by_truncating, as_vim, as_emacs, keeping_its_time, with_its_folder]
    for number, save in enumerate(ways):
        save(mod / PART, engine(400001 + number))
        party.until(lambda: flies_with(client, 400001 + number))
    (mod / PART).unlink()
    party.until(lambda: flies_with(client, 300000))
    assert not client.bye


def test_a_zip_is_replaced(serve, party, tmp_path):
    def pack(name, newtons):
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr("fast/" + PART, engine(newtons))
        return tmp_path / name

    client = party.join(serve("--scenario", "void", "--mod", pack("a.zip", 400000), "--watch"))
    pack("new.zip", 500000).rename(tmp_path / "a.zip")
    party.until(lambda: flies_with(client, 500000))
    pack("a.zip", 600000)
    party.until(lambda: flies_with(client, 600000))


def test_a_ship_keeps_its_look_until_the_new_one_is_built(serve, party, mod):
    client = party.join(serve("--scenario", "void", "--mod", mod, "--watch"), bulk=True)
    client.builds = False
    old = client.world.avatar.design
    write(mod / PART, engine(400000))
    new, = party.until(lambda: client.design_texts.keys() - {old[0]})
    party.ticks(client, 6)
    assert client.world.avatar.design == old
    client.send([Type.DESIGN_BUILT, new])
    party.until(lambda: flies_with(client, 400000))


def test_a_mistake_is_shown_to_admins_and_the_old_content_stays(serve, party, mod):
    server = serve("--scenario", "void", "--mod", mod, "--watch")
    admin = party.join(server, key=admin_key(server.data))
    other = party.join(server)
    write(mod / PART, engine(400000).replace("thrusters:", "thrustres:"))
    line = ENGINE.splitlines().index("thrusters:") + 1
    (_, text), = party.until(lambda: admin.heard("mistake"))
    assert text.startswith(f"my mod/{PART}:{line}: ") and "thrusters" in text
    server.wait_for_log(f"{mod / PART}:{line}: ")
    assert flies_with(admin, 300000)

    write(mod / PART, engine(400000))
    party.until(lambda: flies_with(other, 400000) and admin.heard("reload"))
    assert admin.heard("reload") == [("", f"Reloaded {PART}.")]
    assert not other.heard("mistake") + other.heard("reload")


def test_reload_by_hand_and_replay_without_the_files(serve, party, mod, tmp_path):
    write(mod / PART, engine(400000))
    recording = tmp_path / "match.replay"
    server = serve("--scenario", "duel", "--mod", mod, "--record", recording)
    client = party.join(server)
    desk = party.admin_link(server, admin_key(server.data))
    assert party.ask(desk, "reload").json == {"ok": True, "changed": [], "removed": []}

    template = write(mod / "entities/buoy.yaml", "states:\n  helth: {}\n")
    refusal = party.ask(desk, "reload")
    assert not refusal.ok and refusal.text.startswith(f"{template}:2: ")

    template.unlink()
    sound = write(mod / "sounds/hum.yaml", "seconds: 1\nlayers:\n  - {wave: sow}\n")
    assert party.ask(desk, "reload").text.startswith(f"{sound}:3: ")
    sound.unlink()
    texture = write(mod / "models/ion-engine/0.png", "not what was imported")
    assert "import the model again" in party.ask(desk, "reload").text
    texture.unlink()

    write(mod / PART, engine(500000))
    assert party.ask(desk, "pause").ok
    assert party.ask(desk, "reload").json["changed"] == [PART]
    party.until(lambda: flies_with(client, 500000))
    assert party.ask(desk, "resume").ok
    party.ticks(client, 20)
    party.hang_up()
    assert server.stop() == 0

    write(mod / PART, "broken: [")
    for arguments in ((), ("--mod", mod)):
        result = run_json("driftyard-server", "replay", recording, *arguments)
        assert result["matches"] and not result["problems"]


def test_a_universe_is_saved_with_its_new_designs(party, mod, tmp_path):
    universe = Universe(tmp_path, "--mod", mod)
    try:
        server = universe.start()
        client = party.join(server)
        desk = party.admin_link(server, admin_key(universe.data))
        assert party.ask(desk, "save").ok
        old = client.world.avatar.design
        airframe = (ROOT / "assets/base/materials/airframe.yaml").read_text(encoding="utf-8")
        write(mod / "materials/airframe.yaml", airframe.replace("density: ", "density: 0"))
        assert party.ask(desk, "reload").ok
        party.until(lambda: client.world.avatar.design not in (old, None))
        party.hang_up()
    finally:
        universe.stop()
    checked = run("driftyard-server", "check-save", "--data", universe.data, "--mod", mod)
    assert checked.returncode == 0 and "changed in" not in checked.stderr, checked.stderr
