"""A dedicated server's save: what it promises, and what it does when the disk is against it."""
import json
import os
import random
import resource
import shutil
import sqlite3
import subprocess

import pytest
import yaml

from audits import Audit, kill_while_trading
from programs import ROOT, run, run_json
from saved_games import Trader, Universe, trade_until
from simulation import write
from wire.messages import Type


@pytest.fixture
def universe(tmp_path):
    universe = Universe(tmp_path)
    yield universe
    universe.stop()


@pytest.fixture
def saved(universe):
    """One that has been run, and has a backup."""
    assert universe.start().stop() == 0
    return universe


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refusal(universe, *arguments, within=(), **options):
    """Starts a server that must fail and change nothing, and returns its log."""
    before = files_of(universe.data)
    result = subprocess.run([*within, *universe.command(*arguments)], capture_output=True,
                            text=True, timeout=60, **options)
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    after = files_of(universe.data)
    assert {path: after.get(path) for path in before} == before
    return result.stderr


def visit(party, server, trader, deals):
    trader.join(party, server)
    wanted = len(trader.confirmed) + deals
    trade_until(party, [trader], lambda: len(trader.confirmed) >= wanted)
    party.settle(trader.client)
    party.ticks(trader.client, 6)


def test_every_confirmed_trade_survives_a_dozen_kills(tmp_path):
    confirmed, saved = kill_while_trading(tmp_path, 12, random.Random(1))
    assert saved >= confirmed >= 36


def test_a_player_finds_its_career_after_a_restart_and_another_key_does_not(universe, party):
    ada = Trader("Ada")
    server = universe.start("--seed", 3)
    visit(party, server, ada, 3)
    before = ada.status
    party.hang_up()
    assert server.stop() == 0
    assert sorted(path.name for path in universe.data.iterdir()) == [
        "access.lock", "access.yaml", "admin.key", "backups", "running", "save.lock",
        "server.key", "universe.sqlite"]
    assert not any((universe.data / "running").iterdir())

    server = universe.start("--seed", 4)
    assert "--seed is ignored" in server.log() and "with seed 3" in server.log()
    stranger = Trader("Ada")
    stranger.join(party, server)
    ada.join(party, server)
    assert stranger.status["ticket"] == 0
    assert all(ada.status[key] == before[key] for key in ("credits", "ticket", "station"))
    assert len(ada.client.world.having("player")) == 2


def test_a_pause_holds_back_no_confirmation(universe, party):
    ada = Trader("Ada")
    visit(party, universe.start(), ada, 1)
    ada.client.send([Type.PAUSE, True])
    party.until(lambda: ada.client.paused)
    party.until(lambda: universe.check()["tick"] >= ada.client.world.tick)
    party.until(lambda: len(ada.receipts()) == ada.status["ticket"])


def test_a_slow_disk_delays_confirmations_and_not_the_game(universe, party):
    ada = Trader("Ada")
    visit(party, universe.start(), ada, 1)
    party.until(lambda: len(ada.receipts()) == ada.status["ticket"])
    done = ada.status["ticket"]
    hindrance = sqlite3.connect(universe.file, timeout=30)
    hindrance.execute("BEGIN IMMEDIATE")  # the server's commits now wait
    trade_until(party, [ada], lambda: ada.status["ticket"] > done + 2)
    party.ticks(ada.client, 20)
    assert len(ada.receipts()) == done
    hindrance.close()
    party.until(lambda: len(ada.receipts()) == ada.status["ticket"])


def test_a_full_disk_confirms_nothing_until_there_is_room(universe, party):
    ada = Trader("Ada")
    server = universe.start()
    visit(party, server, ada, 1)
    party.until(lambda: len(ada.receipts()) == ada.status["ticket"])
    done = ada.status["ticket"]
    _, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, hard))
    trade_until(party, [ada], lambda: ada.status["ticket"] > done + 2 and ada.client.heard("save"))
    party.ticks(ada.client, 70)
    assert len(ada.receipts()) == done
    assert "cannot be saved: File too large" in ada.client.heard("save")[0][1]
    assert universe.check("career")["states"]["career"][0]["ticket"] == done

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))
    party.until(lambda: len(ada.receipts()) == ada.status["ticket"])
    assert "being saved again" in ada.client.heard("save")[-1][1]
    server.process.kill()
    ada.listen()
    Audit(universe, [ada]).run()

    server = universe.start()
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, hard))
    visitor = party.join(server)
    party.ticks(visitor, 2)
    party.hang_up()
    assert server.stop() == 1
    assert "holds the game as it was at" in server.log()
    assert universe.check()["status"] == "ok"


def test_a_full_disk_at_the_start_leaves_no_half_of_a_save(universe):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40000, 40000))

    assert "cannot write the save" in refusal(universe, preexec_fn=limit)
    assert not universe.file.exists()
    assert universe.start().stop() == 0


def test_a_read_only_folder_is_refused_and_can_still_be_checked(saved):
    # Root may write anywhere, unless it gives up that power.
    within = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    saved.file.chmod(0o400)
    assert "read-only" in refusal(saved, within=within)
    saved.data.chmod(0o500)
    assert "cannot write to the data folder" in refusal(saved, within=within)
    subprocess.run([*within, saved.command()[0], "check-save", saved.file], check=True)
    saved.data.chmod(0o700)


def test_a_second_server_on_the_folder_is_refused(universe, party):
    server = universe.start()
    second = subprocess.run(universe.command(), capture_output=True, text=True, timeout=60)
    assert second.returncode == 1 and "in use by another game or server" in second.stderr
    visit(party, server, Trader("Ada"), 1)


def change(file, sql):
    database = sqlite3.connect(file)
    database.executescript(sql)
    database.close()


def test_a_newer_save_is_refused(saved):
    change(saved.file, "PRAGMA user_version = 1000; DROP TABLE summary")
    assert "from a newer version of Driftyard" in refusal(saved, "--restore-backup")


DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:50000]),
    "overwritten": lambda file: file.write_text("Dear diary,\n" * 1000),
    "short of a row": lambda file: change(
        file, "DELETE FROM records WHERE kind = 'purse' AND place = 3"),
    "endless": lambda file: change(file, """DROP TABLE summary; CREATE VIEW summary
        (checksum, tick, seed, room, saved_at, day, credits, place) AS
        WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n)
        SELECT x, x, x, x, x, x, x, x FROM n WHERE x = 0"""),
    "deleted": lambda file: file.unlink(),
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_save_offers_its_backup_and_is_kept(saved, how):
    DAMAGE[how](saved.file)
    damaged = saved.file.read_bytes() if saved.file.exists() else None
    log = refusal(saved)
    assert ("is missing" if damaged is None else "is damaged") in log
    assert "universe.000001.sqlite" in log and "--restore-backup" in log
    checked = run("driftyard-server", "check-save", "--data", saved.data, "--json")
    assert (checked.returncode, json.loads(checked.stdout)["status"]) == (1, "damaged")

    assert saved.start("--restore-backup").stop() == 0
    assert saved.check()["money"]["balances"]
    if damaged is not None:
        assert (saved.data / "universe.damaged-1.sqlite").read_bytes() == damaged


def test_backups_rotate_and_a_damaged_one_is_passed_over(universe, party):
    server = universe.start("--backups", 3, "--backup-minutes", 0.001)
    folder = universe.data / "backups"
    ada = Trader("Ada")
    ada.join(party, server)
    trade_until(party, [ada], lambda: len(ada.confirmed) > 3 and any(
        path.name >= "universe.000006" for path in folder.glob("*.sqlite")))
    party.hang_up()
    server.stop()
    _, good, newest = sorted(folder.iterdir())
    for file in (newest, universe.file):
        DAMAGE["cut short"](file)
    assert good.name in refusal(universe)
    universe.start("--restore-backup").stop()
    assert universe.check()["counts"]["career"] == 1


def test_a_missing_template_is_named_and_the_save_is_kept(universe, tmp_path):
    scenario = yaml.safe_load((ROOT / "assets/base/scenarios/universe.yaml").read_text())
    write(tmp_path / "mod/entities/modded-player.yaml", {"extends": scenario["player"]})
    write(tmp_path / "mod/scenarios/universe.yaml", {**scenario, "player": "modded-player"})
    universe.start("--mod", tmp_path / "mod").stop()
    assert "entities/modded-player.yaml" in refusal(universe, "--restore-backup")
    assert universe.start("--mod", tmp_path / "mod").stop() == 0


def test_a_ship_keeps_its_design_when_the_packs_change(universe, party, tmp_path):
    ships = ROOT / "assets/base/ships"
    (tmp_path / "mod/ships").mkdir(parents=True)
    shutil.copy(ships / "prospector.yaml", tmp_path / "mod/ships/courier.yaml")
    ada = Trader("Ada")
    designs = []
    for mod in (("--mod", tmp_path / "mod"), (), ()):
        server = universe.start(*mod)
        visit(party, server, ada, 1)
        designs.append(ada.client.world.avatar.design[0])
        party.hang_up()
        server.stop()
    assert designs[0] == designs[1] == designs[2]
    assert "the design 'courier' has changed" in universe.servers[1].log()


def test_a_single_players_career_outlives_its_key_and_can_move_to_a_server(tmp_path, serve, party):
    def play(*arguments):
        result = run("driftyard", "--career", "Far/away", "--size", "64x64", "--quit-after", 0.2,
                     *arguments, env={**os.environ, "SDL_VIDEODRIVER": "offscreen"})
        assert result.returncode == 0, result.stderr
        return result.stderr

    own = tmp_path / "xdg_data_home/driftyard"
    play("--seed", 9)
    (own / "identity.key").unlink()
    assert "--seed is ignored: the saved world has its own, 9" in play("--seed", 10)
    folder = own / "careers/Far%2Faway"
    ada = Trader("Ada")
    server = serve("--scenario", "universe", "--data", folder, "--owner", ada.key.public.data.hex())
    ada.join(party, server)
    party.hang_up()
    server.stop()
    save = run_json("driftyard-server", "check-save", "--data", folder, "--state", "career")
    assert [(each["key"], each["name"]) for each in save["states"]["career"]] == [("owner", "Ada")]


def test_commands_with_no_players_save_nothing(tmp_path):
    for arguments in (("simulate", "--scenario", "universe", "--seconds", 0.1),
                      ("history", "--seed", 1, "--days", 1, "--systems", 16)):
        assert run("driftyard-server", *arguments, cwd=tmp_path).returncode == 0
    checked = run("driftyard-server", "check-save", cwd=tmp_path)
    assert checked.returncode == 1 and "there is no save" in checked.stderr
    assert not files_of(tmp_path)
