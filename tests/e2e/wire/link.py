"""One end of a connection: the knock, ENet, the Noise handshake and the packets' encryption."""
import os
import socket
import struct

import enet
import msgpack
from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.private import PrivateKey
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.exceptions.decrypt import DecryptFailedException
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.XX import XXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

from .messages import COOKIE, KNOCK, RELIABLE, UNRELIABLE


def new_key():
    return X25519DH().generate_keypair()


def key_of(secret):
    return X25519DH().generate_keypair(PrivateKey(secret))


def open_host(address="127.0.0.1", peers=1):
    return enet.Host(enet.Address(address.encode(), 0), peers, 3, 0, 0)


def socket_of(host):
    """ENet's own socket, for the datagrams outside ENet."""
    return socket.socket(fileno=os.dup(host.socket.fileno()))


def knock(opened, port):
    """Knocks once, and returns the cookie if one has come back by now."""
    try:
        while True:
            answer = opened.recv(1400, socket.MSG_DONTWAIT)
            if answer.startswith(COOKIE):
                return struct.unpack("<I", answer[len(COOKIE):])[0]
    except BlockingIOError:
        opened.sendto(KNOCK, ("127.0.0.1", port))
        return None


class Link:
    """Turns an ENet peer's packets into plain messages, and back."""

    def __init__(self, peer, key, initiator):
        self.peer = peer
        self.secure = False
        self._initiator = initiator
        self._sent = [0, 0, 0]
        self._seen = [set(), set(), set()]
        self._highest = [-1, -1, -1]
        self._noise = HandshakeState(
            SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()), X25519DH())
        self._noise.initialize(XXHandshakePattern(), initiator, b"driftyard", s=key)
        peer.packetThrottleDeceleration = 0
        if initiator:
            self._write_handshake()

    @property
    def their_key(self):
        return self._noise.rs.data

    def send(self, channel, message):
        self.send_packet(channel, self.seal(channel, message))

    def seal(self, channel, message):
        """A message is a list, or bytes to go as they are."""
        data = message if isinstance(message, bytes) else msgpack.packb(message)
        counter = self._sent[channel]
        self._sent[channel] += 1
        self._sealer.set_nonce(channel << 56 | counter)
        return struct.pack("<I", counter) + self._sealer.encrypt_with_ad(b"", data)

    def send_packet(self, channel, packet):
        flag = enet.PACKET_FLAG_UNSEQUENCED if channel == UNRELIABLE else enet.PACKET_FLAG_RELIABLE
        self.peer.send(channel, enet.Packet(packet, flag))

    def receive(self, channel, packet):
        """Returns the message in a packet, or None."""
        if self.secure:
            return self._open(channel, packet)
        if channel == RELIABLE:
            self._split(self._noise.read_message(packet, bytearray()))
            if not self.secure:
                self._write_handshake()
        return None

    def _write_handshake(self):
        packet = bytearray()
        self._split(self._noise.write_message(b"", packet))
        self.send_packet(RELIABLE, bytes(packet))

    def _split(self, ciphers):
        if ciphers:
            self._sealer, self._opener = ciphers if self._initiator else reversed(ciphers)
            self.secure = True

    def _open(self, channel, packet):
        counter = int.from_bytes(packet[:4], "little")
        self._opener.set_nonce(channel << 56 | counter)
        try:
            message = self._opener.decrypt_with_ad(b"", packet[4:])
        except DecryptFailedException:
            return None
        highest = self._highest[channel]
        if counter in self._seen[channel] or counter <= highest - 64:
            return None
        assert channel == UNRELIABLE or counter == highest + 1, "a reliable packet was altered"
        self._seen[channel].add(counter)
        self._highest[channel] = max(highest, counter)
        return message
