"""Chat, the kill feed and spectating, over the wire."""
import subprocess

from monitoring import HTTP, Pages
from programs import command


def test_chat_reaches_all_and_team_chat_only_the_team(serve, party):
    server = serve("--scenario", "teams", "--bots", 0)
    players = [party.join(server, name=name) for name in ("Ada", "Bo", "Cy", "Di")]
    ada = players[0]
    ada.request("say_to_team", text="flank left")
    ada.request("say", text="good luck")
    party.until(lambda: all(player.heard("chat") for player in players))
    allies = [each for each in players if each.world.player["team"] == ada.world.player["team"]]
    assert len(allies) == 2
    for player in players:
        assert player.heard("chat") == [("Ada", "good luck")]
        assert player.heard("team-chat") == ([("Ada", "flank left")] if player in allies else [])


def test_chat_past_its_rate_or_with_nothing_or_nobody_is_refused(lab, party):
    client = party.join(lab())
    blank, to_team = client.request("say", text="  "), client.request("say_to_team", text="hi")
    begun = client.world.tick
    lines = [client.request("say", text=str(number)) for number in range(12)]
    party.settle(client)
    party.ticks(client, 4)
    said = len(client.heard("chat"))
    assert 5 <= said <= 5 + (client.world.tick - begun) / 60
    assert [client.refusals[line] for line in lines if line in client.refusals] == [
        "You are chatting too fast."] * (12 - said)
    assert client.refusals[blank] == "There is nothing to say."
    assert client.refusals[to_team] == "There are no teams here."
    party.ticks(client, 62)
    client.request("say", text="again")
    party.until(lambda: ("Wire", "again") in client.heard("chat"))


def test_names_and_chat_stay_text(lab, party):
    server = lab()
    name, line = "Žofie %s%n 宇宙", "100%s %n {0} $(x) \\e[2J 🚀"
    client = party.join(server, name=f"  {name} ")
    client.request("say", text=line)
    assert party.until(lambda: client.heard("chat")) == [(name, line)]
    server.wait_for_log(f'chat from "{name}": {line}\n')
    for wanted, given in [("", "Pilot"), (" ", "Pilot 2"), ("é" * 31, "é" * 25),
                          ("é" * 30, "é" * 25 + " 2")]:
        assert party.join(server, name=wanted).world.player["pilot"]["name"] == given
    assert all(each.isprintable() for each in server.log().split("\n"))


def test_in_a_throng_a_kill_reaches_both_sides_and_not_the_far(lab, party):
    server = lab("--max-players", 70, *HTTP, launch={"respawn": 0, "radius": 2000})
    far, killer, victim = (party.join(server, name=name) for name in ("Cy", "Ada", "Bo"))
    with subprocess.Popen(command("driftyard-bot", "--connect", server.address, "--count", 67,
                                  "--seconds", 100, "--light"), stdout=subprocess.DEVNULL) as bots:
        try:
            party.until(lambda: Pages(server)["players"] == 70)
            party.ticks(far, 60)
            party.kill(killer, victim)
            line = ("", "Ada destroyed Bo")
            party.until(lambda: line in killer.heard("kill") and line in victim.heard("kill"))
            # Notices come in order, so the kill would have come before this.
            killer.request("say", text="got one")
            party.until(lambda: far.heard("chat"))
            assert line not in far.heard("kill")
        finally:
            bots.terminate()


def test_a_kill_is_in_the_feed_and_the_dead_watch_the_living(lab, party):
    server = lab(launch={"respawn": 0, "radius": 300})
    other, killer, victim = (party.join(server, name=name) for name in ("Cy", "Ada", "Bo"))
    party.kill(killer, victim)
    party.until(lambda: all(each.heard("kill") for each in (other, killer, victim)))
    [(_, line)] = other.heard("kill")
    assert 0 <= line.index("Ada") < line.index("Bo")

    world = victim.world
    for watched in (killer, other, killer):
        ship = world.entities[watched.world.avatar.serial]
        party.until(lambda: world.subject is ship and ship.newest.f == 16)
        assert not world.avatar and "targeting" not in ship.states
        victim.request("watch_next")
    victim.thrust = (0, 0, -127)
    refused = victim.request("explode")
    party.until(lambda: refused in victim.refusals)
    party.ticks(victim, 10)
    assert not any(any(each.world.avatar.newest.v) for each in (killer, other))
    assert world.player["pilot"]["deaths"] == killer.world.player["pilot"]["kills"] == 1
