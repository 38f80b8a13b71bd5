"""Large messages, as chunks."""
import zlib

import msgpack

from .messages import Type


def chunks_of(message):
    """A message is a list, or bytes to go as they are."""
    data = message if isinstance(message, bytes) else msgpack.packb(message)
    deflated = zlib.compress(data)
    return [[Type.CHUNK, deflated[at:at + 1000], len(data) if at + 1000 >= len(deflated) else 0]
            for at in range(0, len(deflated), 1000)]


class Gatherer:
    def __init__(self):
        self._deflated = b""

    def add(self, chunk, size):
        """Returns the message's bytes after its last chunk, and None until then."""
        self._deflated += chunk
        if not size:
            return None
        data, self._deflated = zlib.decompress(self._deflated), b""
        assert len(data) == size
        return data
