"""Decodes the `motion` of snapshots."""
from collections import defaultdict
from dataclasses import dataclass
from math import isqrt, sqrt

ONE = 1 << 14
# The oldest age of each column, and its kv, kw, kp and kt: plain, then fine.
ORDERS = [(0, (8, 4, 16, 9), (12, 8, 20, 13)),
          (2, (3, 0, 0, 0), (6, 4, 0, 0)),
          (4, (4, 1, 0, 0), (7, 5, 1, 1)),
          (8, (4, 2, 0, 0), (8, 6, 2, 3)),
          (15, (5, 3, 1, 1), (9, 7, 4, 5)),
          (27, (6, 4, 3, 4), (10, 8, 7, 8)),
          (47, (7, 5, 6, 6), (11, 9, 10, 10))]


@dataclass
class Sample:
    f: int
    age: int
    p: list
    v: list
    w: list
    largest: int
    t: list
    epoch: int

    @property
    def position(self):
        return [part / (64 * self.f) for part in self.p]

    @property
    def velocity(self):
        return [part / (4 * self.f) for part in self.v]

    @property
    def spin(self):
        return [part / (32 * self.f) for part in self.w]

    @property
    def quaternion(self):
        parts = [part / (1024 * self.f) for part in self.t]
        parts.insert(self.largest, sqrt(max(0, 1 - sum(part * part for part in parts))))
        return parts


class Bits:
    def __init__(self, data):
        self._digits = "".join(f"{byte:08b}" for byte in data)
        self._at = 0

    def bits(self, n):
        self._at += n
        assert self._at <= len(self._digits), "the motion is cut short"
        return int("0" + self._digits[self._at - n:self._at], 2)

    def code(self, k):
        z = self._digits.index("1", self._at) - self._at
        self._at += z + 1
        return 2 ** (z + k) + self.bits(z + k) - 2 ** k

    def signed(self, k):
        value = self.code(k)
        return -(value + 1) // 2 if value % 2 else value // 2

    def only_padding_left(self):
        rest = self._digits[self._at:]
        return len(rest) < 8 and "1" not in rest


def div(a, b):
    return (2 * a + b) // (2 * b)


def product(a, b):
    ax, ay, az, aw = a
    bx, by, bz, bw = b
    return [aw * bx + ax * bw + ay * bz - az * by,
            aw * by - ax * bz + ay * bw + az * bx,
            aw * bz + ax * by - ay * bx + az * bw,
            aw * bw - ax * bx - ay * by - az * bz]


def predict(base, v, w, n):
    def summed(before, after):
        return 2 * n * before + (n + 1) * (after - before)

    f = base.f
    position = [base.p[i] + div(2 * summed(base.v[i], v[i]), 15) for i in range(3)]
    h = [max(-ONE, min(ONE, div(ONE * summed(base.w[i], w[i]), 7680 * f))) for i in range(3)]
    s = sum(part * part for part in h)
    d = [part + div(part * s, 3 * ONE * ONE) for part in h] + [ONE]
    q = [part * 16 // f for part in base.t]
    q.insert(base.largest, isqrt(max(0, ONE * ONE - sum(part * part for part in q))))
    r = product(d, q)
    length = isqrt(sum(part * part for part in r))
    return position, [div(1024 * f * part, length) for part in r]


def read_sample(bits, base, age, f):
    kv, kw, kp, kt = next(fine if f == 16 else plain
                          for oldest, plain, fine in ORDERS if age <= oldest)
    v, w, p, t = [], [], [], []
    for i in range(3):
        v.append(bits.signed(kv) + (base.v[i] if base else 0))
        w.append(bits.signed(kw) + (base.w[i] if base else 0))
    if base:
        position, turn = predict(base, v, w, age)
        epoch = base.epoch
        largest = max(range(4), key=lambda j: abs(turn[j])) if bits.bits(1) else bits.bits(2)
    else:
        position, turn = [0] * 3, [0] * 4
        epoch = bits.bits(4)
        largest = bits.bits(2)
    if turn[largest] < 0:
        turn = [-part for part in turn]
    for i in range(3):
        p.append(bits.signed(kp) + position[i])
        t.append(bits.signed(kt) + turn[i if i < largest else i + 1])
    return Sample(f, age, p, v, w, largest, t, epoch)


class Decoder:
    def __init__(self):
        self._history = defaultdict(dict)

    def decode(self, tick, fine_id, count, motion):
        """Returns the snapshot's samples by id."""
        bits = Bits(motion)
        samples = {}
        id, age = -1, 0
        for _ in range(count):
            header = bits.code(0)
            id += 1 + header // 2
            if header % 2:
                age = bits.code(3)
            f = 16 if id == fine_id else 1
            base = self._history[tick - age][id] if age else None
            assert not base or base.f == f, "a baseline has another fineness"
            samples[id] = read_sample(bits, base, age, f)
        assert bits.only_padding_left()
        self._history[tick] = samples
        for old in [old for old in self._history if old <= tick - 64]:
            del self._history[old]
        return samples
