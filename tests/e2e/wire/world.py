"""What a client knows of the world. Unlike a game, it keeps all that it hears, for tests."""
from dataclasses import dataclass, field

from .messages import Change
from .motion import Decoder

LIST = 6


@dataclass(eq=False)
class Entity:
    serial: int
    id: int
    spawned: int
    gone: int = None
    design: bytes = None
    placed: list = None  # position, quaternion, velocity and spin, as its form was announced
    anchor: list = None  # the point that moves so; None for the whole design's centre of mass
    lost: list = ()  # parts
    states: dict = field(default_factory=dict)  # by the state's name, then the field's
    sampled: dict = field(default_factory=dict)  # by (state, field)
    track: dict = field(default_factory=dict)  # samples by tick

    def __getitem__(self, state):
        return self.states[state]

    @property
    def newest(self):
        return self.track[max(self.track)]


def named(fields, values):
    return {name: value_of(kind, items, value)
            for (name, kind, _, items, *_), value in zip(fields, values)}


def value_of(kind, items, value):
    if kind != LIST or value is None or [item[0] for item in items] == [""]:
        return value
    return [named(items, item) for item in value]


class World:
    def __init__(self, states):
        self.declared = states
        self.declared_at = 0  # snapshots up to this tick are numbered by earlier declarations
        self.entities = {}  # by serial
        self.departed = []
        self.designs = {}  # (hash, text) by slot
        self.game = self.player = self.avatar = self.subject = None
        self.snapshots = {}  # by tick, the samples by id
        self.tick = 0  # of the newest snapshot
        self.changes_seen = 0
        self._by_id = {}
        self._decoder = Decoder()

    def having(self, state):
        return [entity for entity in self.entities.values() if state in entity.states]

    def labelled(self, text):
        return next((each for each in self.having("label") if each["label"]["text"] == text), None)

    def confirmations(self):
        return self.tick, sum(1 << n for n in range(32) if self.tick - 1 - n in self.snapshots)

    def redeclare(self, tick, states):
        self.declared, self.declared_at = states, tick
        names = {name for name, *_ in states}
        for entity in self.entities.values():
            entity.states = {name: each for name, each in entity.states.items() if name in names}

    def apply_changes(self, tick, changes):
        self.changes_seen += 1
        for kind, *rest in changes:
            if kind <= max(Change):
                getattr(self, "_on_" + Change(kind).name.lower())(tick, *rest)

    def apply_snapshot(self, tick, fine_id, count, motion, sampled):
        """Returns false if it came too late to use."""
        if tick < self.tick - 16:
            return False
        self.snapshots[tick] = self._decoder.decode(tick, fine_id, count, motion)
        self.tick = max(self.tick, tick)
        for id, sample in self.snapshots[tick].items():
            if entity := self._holder(id, tick):
                entity.track[tick] = sample
        for id, state, index, data, *_ in sampled if tick > self.declared_at else ():
            if entity := self._holder(id, tick):
                state_name, fields, *_ = self.declared[state]
                name, _, (low, high), *_ = fields[index]
                entity.sampled[state_name, name] = [low + (high - low) * n / 255 for n in data]
        return True

    def _holder(self, id, tick):
        entity = self._by_id.get(id)
        return entity if entity and entity.spawned <= tick else None

    def _on_spawn(self, tick, serial, id, *_):
        assert serial not in self.entities and id not in self._by_id
        self.entities[serial] = self._by_id[id] = Entity(serial, id, tick)

    def _on_gone(self, tick, serial, *_):
        entity = self._by_id.pop(self.entities.pop(serial).id)
        entity.gone = tick
        self.departed.append(entity)

    def _on_state(self, tick, serial, state, values, *_):
        name, fields, *_ = self.declared[state]
        self.entities[serial].states[name] = named(fields, values)

    def _on_state_gone(self, tick, serial, state, *_):
        self.entities[serial].states.pop(self.declared[state][0], None)

    def _on_form(self, tick, serial, slot, placed=None, anchor=None, lost=b"", *_):
        self.entities[serial].design = None if slot is None else self.designs[slot]
        self.entities[serial].placed = placed
        self.entities[serial].anchor = anchor
        self.entities[serial].lost = [n for n in range(8 * len(lost)) if lost[n // 8] >> n % 8 & 1]

    def _on_roles(self, tick, *serials):
        self.game, self.player, self.avatar, self.subject = (
            self.entities[serial] if serial else None for serial in serials[:4])
