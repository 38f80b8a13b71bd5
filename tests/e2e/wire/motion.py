"""Decodes the `motion` of snapshots."""
from collections import defaultdict
from dataclasses import dataclass
from math import isqrt, sqrt

ONE = 1 << 20
# The oldest age of each column, and its ua, uv, uw, up and ut: plain, then fine.
USUAL = [(0, (2, 9, 4, 18, 10), (6, 13, 8, 22, 14)),
         (4, (0, 1, 1, 1, 1), (3, 1, 4, 1, 1)),
         (7, (1, 1, 2, 1, 1), (4, 2, 5, 1, 1)),
         (10, (1, 2, 2, 1, 1), (4, 3, 6, 1, 3)),
         (15, (1, 2, 2, 2, 2), (5, 4, 6, 2, 5)),
         (22, (2, 3, 3, 2, 3), (6, 6, 7, 4, 6)),
         (32, (2, 4, 4, 3, 4), (6, 7, 8, 6, 8)),
         (47, (3, 5, 4, 5, 6), (7, 9, 8, 8, 10))]
SHAPES = "011 101 110 001 010 100 000 012 021 102 120 201 210 022 202 220 002 020 200".split()


@dataclass
class Sample:
    f: int
    age: int
    p: list
    v: list
    a: list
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

    def zeros(self):
        z = self._digits.index("1", self._at) - self._at
        self._at += z + 1
        return z

    def code(self, k):
        z = self.zeros()
        return 2 ** (z + k) + self.bits(z + k) - 2 ** k

    def number(self, size, short):
        n = size - short
        if n == 0:
            return 0
        if short == 2:
            return self.bits(n + 1) - (2 ** n - 1)
        x = self.bits(n)
        return x if x >= 2 ** (n - 1) else x - (2 ** n - 1)

    def triple(self, u, predicted):
        z = self.zeros()
        size = z if z > 2 * u else u - (z + 1) // 2 if z % 2 else u + z // 2
        if size == 0:
            return list(predicted)
        width, brief = (2, 1) if size == 1 else (4, 13)
        shape = self.bits(width)
        if shape >= brief:
            shape = 2 * shape + self.bits(1) - brief
        return [guess + self.number(size, int(short))
                for guess, short in zip(predicted, SHAPES[shape])]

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


def summed(before, after, n):
    return [2 * n * x + (n + 1) * (y - x) for x, y in zip(before, after)]


def predict_velocity(base, a, n):
    return [v + div(total, 4) for v, total in zip(base.v, summed(base.a, a, n))]


def predict_position(base, a, v, n):
    totals = summed(base.v, v, n)
    return [base.p[i] + div(12 * totals[i] - (n * n - 1) * (a[i] - base.a[i]), 90)
            for i in range(3)]


def predict_orientation(base, w, n):
    h = [max(-ONE, min(ONE, div(ONE * total, 7680 * base.f))) for total in summed(base.w, w, n)]
    s = div(sum(part * part for part in h), ONE)
    s2 = div(s * s, ONE)
    d = [div(part * (ONE + div(s2 - 20 * s, 120)), ONE) for part in h]
    d.append(ONE + div(s2 - 12 * s, 24))
    q = [part * 1024 // base.f for part in base.t]
    q.insert(base.largest, isqrt(max(0, ONE * ONE - sum(part * part for part in q))))
    return product(d, q)


def read_sample(bits, base, age, f):
    ua, uv, uw, up, ut = next(fine if f == 16 else plain
                              for oldest, plain, fine in USUAL if age <= oldest)
    zeros = [0] * 3
    a = bits.triple(ua, base.a if base else zeros)
    v = bits.triple(uv, predict_velocity(base, a, age) if base else zeros)
    w = bits.triple(uw, base.w if base else zeros)
    p = bits.triple(up, predict_position(base, a, v, age) if base else zeros)
    if base:
        turn = predict_orientation(base, w, age)
        epoch = base.epoch
        largest = max(range(4), key=lambda j: abs(turn[j])) if bits.bits(1) else bits.bits(2)
    else:
        turn = [0] * 4
        epoch = bits.bits(4)
        largest = bits.bits(2)
    sign = -1 if turn.pop(largest) < 0 else 1
    t = bits.triple(ut, [div(sign * 1024 * f * part, ONE * ONE) for part in turn])
    return Sample(f, age, p, v, a, w, largest, t, epoch)


class Decoder:
    def __init__(self):
        self._history = defaultdict(dict)

    def decode(self, tick, fine_id, count, motion):
        """Returns the snapshot's samples by id."""
        bits = Bits(motion)
        samples = {}
        id, age = -1, 0
        order = bits.bits(3) if count else 0
        for _ in range(count):
            header = bits.code(order)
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
