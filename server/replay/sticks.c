#include "server/replay/sticks.h"

enum { HELD_BIT = 1 << STICK_AXES };

/* Those of the wire, so that what a client sent is a small whole number again. */
static const double steps_of[STICK_AXES] = {127, 127, 127, 127, 127, 127, 32767, 32767, 32767};

static bool is_same(double a, double b) {
    return a == b && !signbit(a) == !signbit(b);
}

static int64_t in_steps(double value, size_t axis) {
    return fabs(value) <= 1 ? llround(value * steps_of[axis]) : 0;
}

static Stick stick_of(const Input *input) {
    Vec3 thrust = input->controls.thrust;
    Vec3 turn = input->controls.turn;
    Vec3 aim = input->controls.aim;
    return (Stick){input->player.number,
                   {thrust.x, thrust.y, thrust.z, turn.x, turn.y, turn.z, aim.x, aim.y, aim.z},
                   input->held};
}

void sticks_give(const Sticks *sticks, World *world) {
    for (size_t i = 0; i < sticks->count; i++) {
        const Stick *stick = &sticks->items[i];
        const double *axes = stick->axes;
        Controls controls = {vec3_of(axes[0], axes[1], axes[2]), vec3_of(axes[3], axes[4], axes[5]),
                             vec3_of(axes[6], axes[7], axes[8])};
        world_input(world, &(Input){.kind = INPUT_CONTROLS,
                                    .player.number = stick->player,
                                    .controls = controls,
                                    .held = stick->held});
    }
}

Sticks sticks_copy(const Sticks *sticks) {
    Sticks copy = {0};
    for (size_t i = 0; i < sticks->count; i++) {
        ARRAY_PUSH(copy, sticks->items[i]);
    }
    return copy;
}

bool sticks_write_players(Sticks *sticks, const Input *inputs, size_t count, Batch *out) {
    bool are_same = count == sticks->count;
    for (size_t i = 0; are_same && i < count; i++) {
        are_same = sticks->items[i].player == inputs[i].player.number;
    }
    if (are_same) {
        return false;
    }
    sticks->count = 0;
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(*sticks, (Stick){.player = inputs[i].player.number});
        write_integer(batch_next(out), inputs[i].player.number);
    }
    return true;
}

void sticks_read_players(Sticks *sticks, Reader *reader) {
    sticks->count = 0;
    if (reader->left > MAX_STICKS) {
        reader_fail(reader);
    }
    while (reader_more(reader)) {
        ARRAY_PUSH(*sticks, (Stick){.player = read_integer(reader, INT64_MIN, INT64_MAX)});
    }
}

/* A number of steps from the old value if that is exact; otherwise nil, and the new value. */
static void write_axis(double before, double now, size_t axis, Batch *out) {
    int64_t steps = in_steps(now, axis);
    if (is_same((double)steps / steps_of[axis], now)) {
        write_integer(batch_next(out), steps - in_steps(before, axis));
    } else {
        write_nil(batch_next(out));
        write_double(batch_next(out), now);
    }
}

static double read_axis(double before, size_t axis, Reader *reader) {
    if (read_nil(reader)) {
        return read_any_number(reader);
    }
    int64_t steps = in_steps(before, axis) + read_integer(reader, INT32_MIN, INT32_MAX);
    return (double)steps / steps_of[axis];
}

static void write_stick(const Stick *before, const Stick *now, size_t place, Batch *out) {
    size_t changed = before->held == now->held ? 0 : HELD_BIT;
    for (size_t axis = 0; axis < STICK_AXES; axis++) {
        changed |= (size_t)!is_same(before->axes[axis], now->axes[axis]) << axis;
    }
    if (!changed) {
        return;
    }
    write_count(batch_next(out), place);
    write_count(batch_next(out), changed);
    for (size_t axis = 0; axis < STICK_AXES; axis++) {
        if (changed >> axis & 1) {
            write_axis(before->axes[axis], now->axes[axis], axis, out);
        }
    }
    if (changed & HELD_BIT) {
        write_count(batch_next(out), now->held);
    }
}

void sticks_write_changes(Sticks *sticks, const Input *inputs, Batch *out) {
    for (size_t i = 0; i < sticks->count; i++) {
        Stick now = stick_of(&inputs[i]);
        write_stick(&sticks->items[i], &now, i, out);
        sticks->items[i] = now;
    }
}

void sticks_read_changes(Sticks *sticks, Reader *reader) {
    while (reader_more(reader)) {
        size_t place = read_count(reader, MAX_STICKS);
        size_t changed = read_count(reader, 2 * HELD_BIT - 1);
        if (place >= sticks->count) {
            reader_fail(reader);
            return;
        }
        Stick *stick = &sticks->items[place];
        for (size_t axis = 0; axis < STICK_AXES; axis++) {
            if (changed >> axis & 1) {
                stick->axes[axis] = read_axis(stick->axes[axis], axis, reader);
            }
        }
        if (changed & HELD_BIT) {
            stick->held = (uint32_t)read_count(reader, UINT32_MAX);
        }
    }
}
