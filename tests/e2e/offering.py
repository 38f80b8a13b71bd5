"""Content for the tests of fetching, and a mock server that offers whatever it is given."""
import random
import struct

import msgpack

from programs import BIN
from simulation import write
from wire.bulk import chunks_of
from wire.content import listing_of, manifest_of, pieces_of, wanted_in
from wire.messages import BULK, RELIABLE, Bye, Type
from wire.mock_server import MockServer

BASE = BIN.parent / "share" / "driftyard" / "base"


def base_files():
    """What travels of the base pack."""
    return {path.relative_to(BASE).as_posix(): path.read_bytes() for path in BASE.glob("*/**/*")
            if path.suffix in (".yaml", ".mesh", ".png")}


def png(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height) + bytes(9)


def write_mod(folder, ballast=40000):
    """A ship with a part of its own, a sound, and noise for a model. Returns their bytes."""
    base = base_files()
    files = {
        "ships/wasp.yaml": base["ships/interceptor.yaml"].replace(b"Interceptor", b"Wasp")
                                                         .replace(b"interceptor-fin", b"wasp-fin"),
        "parts/wasp-fin.yaml": base["parts/interceptor-fin.yaml"] + b"# Our own.\n",
        "sounds/shot.yaml": b"seconds: 0.2\nlayers: [{pitch: 300, decay: 0.1}]\n",
        "models/noise/part.mesh": random.Random(1).randbytes(ballast),
        "models/empty/part.mesh": b"",
    }
    for path, data in files.items():
        write(folder / path, "").write_bytes(data)
    return files


class Offer:
    """`files` have bytes, and `claims` only a size. `sent` replaces the messages for a file."""

    def __init__(self, files=(), claims=(), sent=(), manifest=None):
        self.files, self.sent = dict(files), dict(sent)
        self.claims = {path: (size, bytes(32)) for path, size in dict(claims).items()}
        self.manifest = manifest or (lambda message: message)


class OfferingServer(MockServer):
    """Makes each player its offer, on top of `base`. One that asks for a file that is only claimed
    is told "Asked.", and one that greets again "Complete."."""

    def __init__(self, offers, base):
        super().__init__(offers)
        self._base = listing_of(base)
        self._visits = {}

    def _receive(self, link, channel, packet):
        data = link.receive(channel, packet)
        kind, *rest = msgpack.unpackb(data) if data else [None]
        if kind == Type.HELLO and link in self._visits:
            self._dismiss(link, "Complete.")
        elif kind == Type.HELLO:
            offer = self._scripts[rest[2]]
            listing = {**self._base, **listing_of(offer.files), **offer.claims}
            self._visits[link] = (rest[2], offer, listing)
            self._send(link, offer.manifest(manifest_of(listing)))
        elif kind == Type.FETCH:
            self._answer(link, rest[1])

    def _answer(self, link, bits):
        _, offer, listing = self._visits[link]
        if offer.claims:
            self._dismiss(link, "Asked.")
            return
        for index, path in wanted_in(listing, bits):
            for message in offer.sent.get(path, pieces_of)(index, offer.files[path]):
                self._send(link, message)

    def _dismiss(self, link, word):
        link.send(RELIABLE, [Type.BYE, Bye.KICKED, word])

    def _send(self, link, message):
        for chunk in chunks_of(message):
            link.send(BULK, chunk)
