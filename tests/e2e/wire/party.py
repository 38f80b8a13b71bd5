"""Runs several clients in one thread, while a test waits for something."""
import time

from .client import Client
from .messages import Type


class Party:
    def __init__(self):
        self.members = []

    def add(self, member):
        self.members.append(member)
        return member

    def until(self, condition, seconds=40):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, "gave up waiting"
            for member in self.members:
                member.poll()
            time.sleep(0.002)
        return result

    def ticks(self, client, count):
        """Waits while the server steps that many times, as this client sees it."""
        end = client.world.tick + count
        self.until(lambda: client.world.tick >= end or client.bye)
        assert not client.bye

    def settle(self, client):
        """Waits until the server has dealt with what this client has sent on channel 0."""
        last = client.request("scatter")
        self.until(lambda: last in client.refusals or client.bye)
        assert not client.bye

    def join(self, server, **options):
        """Returns a client that sees its own ship move."""
        client = self.add(Client(server.port, **options))
        self.until(lambda: client.bye
                   or client.world and client.world.subject and client.world.subject.track)
        assert not client.bye
        return client

    def kill(self, killer, victim):
        """A client can name only what it has been told of."""
        serial = victim.world.avatar.serial
        self.until(lambda: serial in killer.world.entities)
        killer.request("damage", target=serial, amount=1e6)

    def refused(self, server, **options):
        """Returns the code and the reason."""
        client = self.add(Client(server.port, **options))
        self.until(lambda: client.bye or client.world)
        assert not client.world
        return client.bye

    def admin_link(self, server, key, **options):
        """Returns a client that has been welcomed, or has a `bye`."""
        client = self.add(Client(server.port, key=key, **options))
        client.hello = [Type.ADMIN_HELLO, 1]
        self.until(lambda: client.bye or client.answers)
        return client

    def ask(self, client, *words, **options):
        """Gives a command, and returns its answer."""
        asked = client.command(*words, **options)
        self.until(lambda: asked in client.answers or client.bye)
        return client.answers[asked]

    def drop(self, client):
        """It falls silent, as if its cable were pulled."""
        self.members.remove(client)

    def hang_up(self):
        """Spares a server that is stopping its wait for goodbyes."""
        for member in self.members:
            for peer in member.host.peers:
                peer.disconnect_now()
