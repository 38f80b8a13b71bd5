"""A seeded UDP relay on loopback, which makes a bad line out of a good one.

As a program it relays until Ctrl-C: relay.py SERVER_PORT [ROUND_TRIP JITTER LOSS DUPLICATES]
"""
import heapq
import itertools
import random
import selectors
import socket
import sys
import threading
import time
from dataclasses import dataclass


@dataclass
class Line:
    """What each direction does to a datagram. Times are seconds, and the rest are chances."""
    round_trip: float = 0
    jitter: float = 0  # added or taken away, evenly
    loss: float = 0
    duplicates: float = 0
    bits_per_second: float = 0  # toward each client, behind a queue with no end; 0 for no limit


BAD_LINE = Line(round_trip=0.15, jitter=0.03, loss=0.1, duplicates=0.02)


def loopback_socket():
    opened = socket.socket(type=socket.SOCK_DGRAM)
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 22)
    opened.bind(("127.0.0.1", 0))
    opened.setblocking(False)
    return opened


class Relay:
    """Use it in a `with`. `line` may be replaced while it runs, and so may `tamper`, which turns a
    datagram and whether it is bound for the server into the datagrams to pass on."""

    def __init__(self, server_port, line=Line(), seed=1):
        self.line = line
        self.tamper = lambda data, to_server: [data]
        self.largest = 0
        self.passed = 0
        self.queue_seconds = []  # how long each datagram waited for the bottleneck
        self._server = ("127.0.0.1", server_port)
        self._random = random.Random(seed)
        self._front = loopback_socket()
        self.port = self._front.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._front, selectors.EVENT_READ)
        self._backs, self._last_used, self._busy_until = {}, {}, {}
        self._due = []
        self._order = itertools.count()
        self._running = True
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        for opened in (self._front, *self._backs.values(), self._selector):
            opened.close()

    @property
    def clients(self):
        return list(self._backs)

    def _back_for(self, client, now):
        """Each client reaches the server from a port of its own, as through a home router."""
        if client not in self._backs:
            for old in [old for old, used in self._last_used.items() if now - used > 90]:
                self._selector.unregister(self._backs[old])
                self._backs.pop(old).close()
                del self._last_used[old]
            self._backs[client] = loopback_socket()
            self._selector.register(self._backs[client], selectors.EVENT_READ, client)
        self._last_used[client] = now
        return self._backs[client]

    def _schedule(self, data, sender, to, now):
        line, chance = self.line, self._random.random
        if line.bits_per_second and sender is self._front:
            start = max(now, self._busy_until.get(to, 0))
            self.queue_seconds.append(start - now)
            now = self._busy_until[to] = start + 8 * (len(data) + 28) / line.bits_per_second
        if chance() < line.loss:
            return
        for _ in range(2 if chance() < line.duplicates else 1):
            at = now + line.round_trip / 2 + line.jitter * (2 * chance() - 1)
            heapq.heappush(self._due, (at, next(self._order), sender, data, to))

    def _drain(self, key):
        for _ in range(256):
            try:
                data, source = key.fileobj.recvfrom(65536)
            except BlockingIOError:
                return
            now = time.monotonic()
            self.largest = max(self.largest, len(data))
            to_server = key.fileobj is self._front
            sender, to = ((self._back_for(source, now), self._server) if to_server
                          else (self._front, key.data))
            for passed in self.tamper(data, to_server):
                self._schedule(passed, sender, to, now)

    def _run(self):
        while self._running:
            wait = self._due[0][0] - time.monotonic() if self._due else 0.05
            for key, _ in self._selector.select(min(max(wait, 0), 0.05)):
                if key.fileobj.fileno() >= 0:
                    self._drain(key)
            while self._due and self._due[0][0] <= time.monotonic():
                _, _, sender, data, to = heapq.heappop(self._due)
                if sender.fileno() >= 0:
                    sender.sendto(data, to)
                    self.passed += 1


if __name__ == "__main__":
    chosen = Line(*map(float, sys.argv[2:])) if sys.argv[2:] else BAD_LINE
    with Relay(int(sys.argv[1]), chosen) as relay:
        print(f"relaying from {relay.address}", flush=True)
        try:
            threading.Event().wait()
        except KeyboardInterrupt:
            pass
