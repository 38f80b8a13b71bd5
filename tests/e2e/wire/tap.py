"""Notes what a client and a server on loopback say to each other."""
import time

import msgpack

from .bulk import Gatherer
from .client import Client
from .messages import BULK, Type
from .mock_server import MockServer


class Forwarder(Client):
    """Says nothing of its own, and hands over all that it hears."""

    def __init__(self, port, key, hear):
        super().__init__(port, key=key, bulk=True)
        self.hello, self._hear = None, hear

    def _receive(self, channel, packet):
        if (data := self.link.receive(channel, packet)) is not None:
            self._hear(channel, data)


class Tap(MockServer):
    """Stands between one client and a server, to which it shows `key`. `said` and `heard` are the
    client's messages and the server's, as [seconds, channel, bytes]."""

    def __init__(self, server, key):
        super().__init__({"one client": []})
        self.said, self.heard = [], []
        self._onward = Forwarder(server.port, key, self._hear)
        self._forwarded = 0
        self._began = time.monotonic()

    def poll(self):
        super().poll()
        if self.links:
            self._onward.poll()
        if self._onward.link and self._onward.link.secure:
            for _, channel, data in self.said[self._forwarded:]:
                self._onward.send(data, channel)
            self._forwarded = len(self.said)

    def _receive(self, link, channel, packet):
        if (data := link.receive(channel, packet)) is not None:
            self.said.append([time.monotonic() - self._began, channel, data])

    def _hear(self, channel, data):
        self.heard.append([time.monotonic() - self._began, channel, data])
        [link] = self.links.values()
        link.send(channel, data)


def whole_messages(notes):
    """Yields (channel, bytes), with each message in bulk put together."""
    gatherer = Gatherer()
    for _, channel, data in notes:
        kind, *rest = msgpack.unpackb(data)
        if channel == BULK and kind == Type.CHUNK:
            data = gatherer.add(*rest[:2])
        if data is not None:
            yield channel, data
