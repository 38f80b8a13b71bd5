"""Reads and writes recordings, from the description in docs/replays.md alone."""
import struct
import zlib

import msgpack

SIGNATURE = b"Driftyard recording\n"
CHANGES, PLAYERS, INPUT = range(3)
STEPS = [127] * 6 + [32767] * 3
ORIGIN = ["format", "build", "content", "packs", "time", "scenario", "seed", "bots", "room",
          "overrides", "tick", "digest", "world", "modules"]


def frame(kind, ticks, body, size=None):
    packed = zlib.compress(body)
    head = struct.pack("<cBII", kind.encode(), ticks, len(packed), size or len(body))
    return head + struct.pack("<I", zlib.crc32(head)) + packed


class Recording:
    """`blocks` is a list of (kind, ticks, body), whose bodies may be changed before `write`."""

    def __init__(self, path):
        data = path.read_bytes()
        assert data.startswith(SIGNATURE)
        self.blocks, self.inflated = [], b""
        at = len(SIGNATURE)
        while at + 14 <= len(data):
            kind, ticks, packed, size, checksum = struct.unpack_from("<cBIII", data, at)
            assert checksum == zlib.crc32(data[at:at + 10])
            at += 14 + packed
            if at <= len(data):
                body = zlib.decompress(data[at - packed:at])
                assert len(body) == size
                self.inflated += body
                self.blocks.append((kind.decode(), ticks, msgpack.unpackb(body)))

    def write(self, path):
        path.write_bytes(SIGNATURE + b"".join(
            frame(kind, ticks, msgpack.packb(body)) for kind, ticks, body in self.blocks))
        return path

    def __getitem__(self, name):
        return self.blocks[0][2][ORIGIN.index(name)]

    def __setitem__(self, name, value):
        self.blocks[0][2][ORIGIN.index(name)] = value

    @property
    def ticks(self):
        return sum(ticks for _, ticks, _ in self.blocks)

    def entries(self, wanted):
        """Yields the number of the tick that takes each, and the entry."""
        before = self["tick"]
        for kind, ticks, body in self.blocks:
            for entry in body[1] if kind == "T" else []:
                if entry[1] == wanted:
                    yield before + entry[0] + 1, entry
            before += ticks

    def inputs(self, wanted):
        return [dict(zip(entry[3][::2], entry[3][1::2]))
                for _, entry in self.entries(INPUT) if entry[2] == wanted]

    def controls(self):
        """Yields the tick, the player and the ten controls, each time that they change."""
        entries = [*self.entries(PLAYERS), *self.entries(CHANGES)]
        for tick, (_, kind, *rest) in sorted(entries, key=lambda each: each[0]):
            if kind == PLAYERS:
                players = [(number, [0] * 10) for number in rest]
            while kind == CHANGES and rest:
                (number, values), mask = players[rest.pop(0)], rest.pop(0)
                for bit in (bit for bit in range(10) if mask >> bit & 1):
                    value = rest.pop(0)
                    if bit == 9 or value is None:
                        values[bit] = rest.pop(0) if value is None else value
                    else:
                        values[bit] = (round(values[bit] * STEPS[bit]) + value) / STEPS[bit]
                yield tick, number, list(values)
