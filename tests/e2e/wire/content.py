"""The server's content, as a client fetches it."""
import hashlib

from .messages import Type

PIECE = 16384


def hash_of(data):
    return hashlib.blake2b(data, digest_size=32).digest()


def listing_of(files):
    """From bytes by path, to size and hash by path."""
    return {path: (len(data), hash_of(data)) for path, data in files.items()}


def in_order(listing):
    return sorted(listing, key=str.encode)


def digest_of(listing):
    return hash_of(b"".join(path.encode() + b"\0" + listing[path][1] for path in in_order(listing)))


def manifest_of(listing):
    return [Type.MANIFEST, digest_of(listing),
            [[path, *listing[path]] for path in in_order(listing)], None]


def wanted_in(listing, bits):
    """The index and path of each file that a FETCH asks for."""
    return [(index, path) for index, path in enumerate(in_order(listing))
            if bits[index // 8] >> index % 8 & 1]


def pieces_of(index, data):
    return [[Type.FILE, index, data[at:at + PIECE]] for at in range(0, len(data) or 1, PIECE)]


class Holdings:
    """`files` has bytes by path. They become the server's as each manifest is completed."""

    def __init__(self, files):
        self.files = dict(files)
        self.listing = listing_of(files)
        self.manifests = []  # the entries and the removed paths of each, as they came
        self.fetch = None  # the message that asks for what the last one listed
        self.fetched = []  # paths
        self.received = 0  # bytes
        self._by_hash = {self.listing[path][1]: data for path, data in files.items()}
        self._wanted = []
        self._piled = b""

    @property
    def is_complete(self):
        return not self._wanted

    @property
    def digest(self):
        return digest_of(self.listing)

    def take_manifest(self, digest, entries, removed):
        self.manifests.append((entries, removed))
        kept = {} if removed is None else self.listing
        self.listing = {**{path: kept[path] for path in kept if path not in removed},
                        **{path: (size, hash) for path, size, hash in entries}}
        assert digest == self.digest
        bits = sum(1 << index for index, path in enumerate(in_order(self.listing))
                   if self.listing[path][1] not in self._by_hash)
        bits = bits.to_bytes((len(self.listing) + 7) // 8, "little")
        self._wanted, self._piled = wanted_in(self.listing, bits), b""
        self._settle()
        self.fetch = [Type.FETCH, digest, bits]

    def take_piece(self, index, piece):
        expected, path = self._wanted[0]
        size, hash = self.listing[path]
        assert index == expected
        self._piled += piece
        self.received += len(piece)
        if len(self._piled) >= size:
            assert hash_of(self._piled) == hash
            self._by_hash[hash], self._piled = self._piled, b""
            self.fetched.append(self._wanted.pop(0)[1])
            self._settle()

    def _settle(self):
        if self.is_complete:
            self.files = {path: self._by_hash[hash] for path, (_, hash) in self.listing.items()}
