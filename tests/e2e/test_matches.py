"""Rotation, the message of the day and AI ships that make way, as players meet them."""
import pytest

from programs import run
from simulation import write


def scenario_of(client):
    game = client.world.game
    return game and game.states.get("level", {}).get("scenario")


def test_a_rotation_goes_round_on_time_with_a_countdown(serve, party, tmp_path):
    server = serve("--rotation", "void, duel", "--match-minutes", 0.01, "--fill", 3,
                   "--record", tmp_path / "match.rec")
    player = party.join(server)
    party.until(lambda: scenario_of(player) == "duel" and player.world.avatar)
    party.until(lambda: scenario_of(player) == "void" and player.world.avatar)
    assert ("", "Next match: Duel, in 1 s") in player.heard("countdown")
    assert ("", "Next match: Void, in 1 s") in player.heard("countdown")
    assert not player.bye
    player.leave()
    server.stop()
    assert run("driftyard-server", "replay", tmp_path / "match.rec").returncode == 0


def test_a_result_shows_until_all_are_ready_and_then_comes_a_larger_scenario(lab, party, tmp_path):
    crowd = {"states": {"scatter": {"entity": "speck", "designs": ["asteroid-1"],
                                    "count": 1800, "outer": 1e6}},
             "doing": ["scatter"]}
    write(tmp_path / "lab/entities/speck.yaml",
          {"states": {"form": {"design": "asteroid-1", "physical": False}}})
    write(tmp_path / "lab/scenarios/large.yaml",
          {"extends": "rules", "ship": "interceptor", "room": 9000, "entities": [crowd] * 5})
    server = lab("--rotation", "lab,large", "--max-players", 1, launch={"respawn": 0})
    player = party.join(server)
    party.kill(player, player)
    party.until(lambda: ("", "Next match: large, in 15 s") in player.heard("countdown"))
    party.ticks(player, 10)
    assert scenario_of(player) == "lab"
    player.request("ready")
    party.until(lambda: scenario_of(player) == "large" and player.world.avatar)
    assert "error" not in server.log()


def test_a_scenario_that_fails_only_as_it_loads_stops_the_start(tmp_path):
    write(tmp_path / "mod/scenarios/bare.yaml",
          {"extends": "rules", "ship": "interceptor",
           "entities": [{"states": {"scatter": {"count": 1}}, "doing": ["scatter"]}]})
    result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, "--mod", tmp_path / "mod",
                 "--rotation", "void,bare")
    assert result.returncode == 1
    assert "rotation: " in result.stderr and "bare.yaml:" in result.stderr


@pytest.mark.parametrize("arguments, reason", [
    (["--rotation", "void,arena,taems"], "did you mean 'teams'?"),
    (["--rotation", "void,universe"], "rotation: 'universe' is a saved scenario"),
    (["--scenario", "universe", "--systems", 16, "--match-minutes", 5],
     "match-minutes: 'universe' is a saved scenario"),
    (["--motd", "a\\n" * 13], "--motd has more than the limit of 12 lines"),
    (["--motd", "Hello\n\x1b[2J"], "its line 2"),
])
def test_a_wrong_setting_stops_the_start(arguments, reason):
    result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, *arguments)
    assert result.returncode != 0 and not result.stdout
    assert reason in result.stderr


def test_a_message_of_the_day_keeps_its_lines(serve, party, tmp_path):
    config = tmp_path / "server.yaml"
    config.write_bytes("motd: |\r\n  Grüß dich, 100%s\r\n\r\n  Be\tkind.\\nOr else.\r\n".encode())
    player = party.join(serve("--scenario", "void", "--config", config))
    assert player.motd == ["Grüß dich, 100%s", "", "Be kind.", "Or else."]


def test_fill_replaces_the_scenarios_bots_and_makes_way(serve, party):
    server = serve("--scenario", "teams", "--fill", 4)
    first, second = party.join(server), party.join(server)

    def pilots_are(players, bots):
        kinds = ["player" in each.states for each in first.world.having("pilot")]
        return (kinds.count(True), kinds.count(False)) == (players, bots)

    party.until(lambda: pilots_are(2, 2))
    second.leave()
    party.until(lambda: pilots_are(1, 3))
