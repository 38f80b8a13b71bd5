"""A universe's map, which is sent to those who ask."""
from wire.messages import Type

SYSTEMS = 700  # several pages


def systems(client):
    return {each["system"]["number"]: each["system"] for each in client.world.having("system")}


def test_only_a_player_who_consults_is_sent_the_map(serve, party):
    server = serve("--scenario", "universe", "--systems", SYSTEMS)
    reader, other = (party.join(server, name=name) for name in ("Ada", "Bo"))
    party.until(lambda: all("status" in each.world.player.states for each in (reader, other)))
    assert not systems(reader) and reader.world.having("government")
    assert reader.world.game["universe"]["systems"] == SYSTEMS

    reader.send([Type.CONSULT])
    reader.send([Type.CONSULT])
    party.until(lambda: len(systems(reader)) == SYSTEMS)
    chart = systems(reader)
    assert sorted(chart) == list(range(SYSTEMS))
    assert all(here in chart[there]["gates"] for here in chart for there in chart[here]["gates"])
    status = reader.world.player["status"]
    assert chart[status["system"]]["name"] == status["system_name"]
    assert not systems(other) and not reader.bye
