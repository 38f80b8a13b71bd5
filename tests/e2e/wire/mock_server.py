"""A server on loopback that answers each HELLO with whatever it is given."""
import socket

import enet
import msgpack

from .link import Link, new_key, open_host, socket_of
from .messages import COOKIE, KNOCK, RELIABLE, Type


class MockServer:
    """`scripts` has the messages for each player's name. All go on channel 0, and so in order."""

    def __init__(self, scripts):
        self._scripts = scripts
        self.host = open_host(peers=4 * len(scripts))
        self._key = new_key()
        self.links = {}  # by the client's port
        self.confirmed = 0  # the newest snapshot that a client has confirmed
        self.port = self.host.address.port
        self.address = f"127.0.0.1:{self.port}"

    def poll(self):
        self._answer_knocks()
        while (event := self.host.service(0)).type != enet.EVENT_TYPE_NONE:
            port = event.peer.address.port
            if event.type == enet.EVENT_TYPE_CONNECT:
                self.links[port] = Link(event.peer, self._key, initiator=False)
            elif event.type == enet.EVENT_TYPE_RECEIVE:
                self._receive(self.links[port], event.channelID, event.packet.data)

    def _answer_knocks(self):
        """ENet swallows those that wait behind its own datagrams, but clients knock again."""
        with socket_of(self.host) as opened:
            try:
                while opened.recv(1400, socket.MSG_PEEK | socket.MSG_DONTWAIT) == KNOCK:
                    opened.sendto(COOKIE + b"1234", opened.recvfrom(1400)[1])
            except BlockingIOError:
                pass

    def _receive(self, link, channel, packet):
        data = link.receive(channel, packet)
        kind, *rest = msgpack.unpackb(data) if data else [None]
        if kind == Type.HELLO:
            for message in self._scripts[rest[2]]:
                link.send(RELIABLE, message)
        elif kind == Type.INPUT:
            self.confirmed = max(self.confirmed, rest[1])
