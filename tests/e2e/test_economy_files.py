"""A mod adds goods and industries, and a wrong file is refused with its place and cause."""
import pytest

from histories import history
from programs import run

TEA = {"goods/tea.yaml": "name: Tea\nprice: 90\n"}
GARDEN = {"industries/garden.yaml": "name: Garden\nmakes: tea\ninputs: [{good: ice}]\n"}


def pack(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder


def garden(text):
    return {**TEA, "industries/garden.yaml": "name: Garden\n" + text}


def test_a_mod_adds_a_good_that_is_made_and_carried(tmp_path):
    house = "name: Tea house\nshare: 30\nmakes: spirits\ninputs: [{good: tea}]\n"
    mod = pack(tmp_path, {**TEA, **GARDEN, "industries/tea-house.yaml": house})
    days = history(1, 30, "--systems", 32, "--mod", mod)["days"]
    assert max(day["starving"] for day in days) <= 2


def test_without_haulers_the_mod_s_stations_run_short(tmp_path):
    house = "name: Tea house\nshare: 30\nuses: [{good: tea, units: 100}]\n"
    scenario = "ship: courier\nstates: {universe: {}, economy: {haulage: 0}}\n" \
               "doing: [create_universe]\n"
    mod = pack(tmp_path, {**TEA, **GARDEN, "industries/tea-house.yaml": house,
                          "scenarios/universe.yaml": scenario})
    events = history(1, 15, "--systems", 16, "--mod", mod)["events"]
    assert any("is short of tea" in event["text"] for event in events)


def many_goods(count):
    return {f"goods/a{i:02}.yaml": "name: Z\nprice: 9\nsalvaged: true\n" for i in range(count)}


@pytest.mark.parametrize("files, place, cause", [
    (TEA, "goods/tea.yaml", "nothing makes 'tea'"),
    ({**GARDEN, "goods/tea.yaml": "name: Tea\n"}, "goods/tea.yaml", "needs a 'name' and a 'price'"),
    ({**GARDEN, "goods/tea.yaml": "name: Tea\nprice: -3\n"}, "goods/tea.yaml:2", "price"),
    (garden("makes: teas\n"), "garden.yaml:2", "did you mean 'tea'"),
    (garden("makes: tea\ninputs: [{good: water}]\n"), "garden.yaml:3", "'water' among the goods"),
    (garden("makes: tea\ninputs: [{units: 2}]\n"), "garden.yaml", "needs a 'good'"),
    (garden("makes: tea\ninputs: [{good: ice}, {good: ice}]\n"), "garden.yaml", "twice"),
    (garden("makes: tea\ninputs: [{good: tea}]\n"), "garden.yaml", "circle"),
    (garden("makes: tea\ninputs: [{good: scrap}]\n"), "goods/scrap.yaml", "nothing makes 'scrap'"),
    (garden("inputs: [{good: tea}]\n"), "garden.yaml", "needs 'makes'"),
    (many_goods(30), "goods/", "at most 32 goods"),
])
def test_a_wrong_file_is_refused(tmp_path, files, place, cause):
    mod = pack(tmp_path, files)
    for result in (run("driftyard-tool", "check", mod),
                   run("driftyard-server", "history", "--days", 1, "--systems", 8, "--mod", mod)):
        assert result.returncode != 0
        assert place in result.stderr and cause in result.stderr, result.stderr
