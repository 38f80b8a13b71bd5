"""Spectators on a live server, as the client in wire/ finds them."""
from wire.client import Client
from wire.link import new_key
from wire.messages import Bye

VIEWPOINT = 21


def test_an_admin_spectates_a_full_server_and_is_sent_what_is_near_its_viewpoint(serve, party):
    key = new_key()
    server = serve("--scenario", "duel", "--max-players", 1, "--admin", key.public.data.hex())
    player = party.join(server, name="Ada")
    spectator = party.add(Client(server.port, key=key, spectates=True))
    party.until(lambda: spectator.world and spectator.world.labelled("Ada"))
    world = spectator.world
    assert (spectator.number, world.player, world.avatar) == (0, None, None)

    spectator.send([VIEWPOINT, [1e6, 0, 0], 0])
    party.until(lambda: not world.labelled("Ada"))
    spectator.send([VIEWPOINT, [1e6, 0, 0], player.world.player.serial])
    party.until(lambda: world.subject)
    assert world.subject.serial == player.world.avatar.serial

    spectator.request("say", text="boo")
    party.until(lambda: spectator.bye)
    assert spectator.bye[0] == Bye.MALFORMED


def test_only_an_admin_who_is_playing_may_look_elsewhere(serve, party):
    key = new_key()
    server = serve("--scenario", "void", "--admin", key.public.data.hex())
    player = party.join(server, name="Ada")
    admin = party.add(Client(server.port, key=key, name="Bo"))
    party.until(lambda: admin.world and admin.world.labelled("Ada") and player.world.labelled("Bo"))
    player.send([VIEWPOINT, [1e6, 0, 0], 0])
    admin.send([VIEWPOINT, [1e6, 0, 0], 0])
    party.until(lambda: not admin.world.labelled("Ada"))
    admin.send([VIEWPOINT, [1e6, 0, 0], admin.world.player.serial])
    party.until(lambda: admin.world.labelled("Ada"))
    assert player.world.labelled("Bo") and not player.bye
