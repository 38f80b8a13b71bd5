"""The physics benchmark does the work that it says. Nothing here depends on how long that takes."""
import pytest

from programs import run, run_json


def bench(*arguments):
    return run_json("driftyard-bench", "physics", "--seconds", 600, *arguments)


@pytest.fixture(scope="module")
def result():
    return bench("--ships", 256, "--ticks", 240)


def test_it_gives_the_times_of_a_real_fight(result):
    assert result["ticks"] == 240
    assert all(result[key] > 0 for key in ("physics_ms", "tick_ms", "ode_step_ms"))
    assert result["tick_live_ships"] > 0.95 * 256
    assert result["tick_shots"] > result["tick_hits"] > 0
    assert result["tick_live_shots"] > 0


def test_bullet_finds_as_many_contacts_and_hits(result):
    """It looks only once a tick, and so misses some grazes."""
    if "bullet_ms" not in result:
        pytest.skip("built without Bullet")
    assert result["physics_contacts"] > 50
    assert result["bullet_contacts"] == pytest.approx(result["physics_contacts"], rel=0.2)
    assert result["bullet_hits"] == pytest.approx(result["physics_hits"], rel=0.1)


def test_in_a_pile_every_ship_strikes_another():
    assert bench("--ships", 8, "--ticks", 20, "--pile")["physics_contacts"] >= 4


def test_more_ships_than_it_takes_are_a_wrong_call():
    assert run("driftyard-bench", "physics", "--ships", 10001).returncode == 2
