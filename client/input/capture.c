#include "client/input/capture.h"

static const double LEAST_MOVE = 0.45;
static const double MIDDLE = 0.2; /* an axis that rests farther out is a lever or a pedal */

static void note_starts(Capture *capture, const Hardware *hardware) {
    for (int device = 0; device < DEVICE_COUNT; device++) {
        if (capture->connections[device] != hardware->seats[device].connection) {
            capture->connections[device] = hardware->seats[device].connection;
            for (int axis = 0; axis < CONTROLLER_AXES; axis++) {
                capture->starts[device][axis] = hardware->axes[device][axis];
            }
        }
    }
}

/* -1 unless it is a way of one. */
static int hat_of(Key key) {
    int device = key_device(key);
    int way = (int)(key - key_on_device(device, FIRST_HAT_PART));
    bool is_hat = device != DEVICE_DESK && way >= 0 && key_axis(key) < 0;
    return is_hat ? device * CONTROLLER_HATS + way / HAT_WAYS : -1;
}

/* A thumb that rolls a hat into a corner means no chord. */
static void hold(Capture *capture, Key key) {
    for (size_t i = 0; i < capture->held_count; i++) {
        if (capture->held[i] == key ||
            (hat_of(key) >= 0 && hat_of(key) == hat_of(capture->held[i]))) {
            return;
        }
    }
    capture->held_count += capture->held_count < COUNT_OF(capture->held);
    capture->held[capture->held_count - 1] = key;
}

/* A trigger counts as a button here, since it can be a modifier. */
static void take_presses(Capture *capture, const Hardware *hardware, Key latest) {
    for (Key key = 1; key < ALL_KEY_COUNT; key++) {
        if (hardware->pressed[key] && key != latest && (key_axis(key) < 0 || key_is_trigger(key))) {
            hold(capture, key);
        }
    }
    if (latest != KEY_NONE) {
        hold(capture, latest);
    }
}

static Key with_modifiers(const Capture *capture, Key key, size_t count) {
    return key_chord(key, count > 0 ? capture->held[0] : KEY_NONE,
                     count > 1 ? capture->held[1] : KEY_NONE);
}

Key capture_held(const Capture *capture) {
    size_t count = capture->held_count;
    return count ? with_modifiers(capture, capture->held[count - 1], count - 1) : KEY_NONE;
}

static bool take_axis(Capture *capture, const Hardware *hardware, Key key, Assignment *answer) {
    double *start = &capture->starts[key_device(key)][key_axis(key)];
    double position = hardware_position(hardware, key);
    /* A thumbstick that springs back from working the menu is not being offered. */
    if (key_device(key) == DEVICE_PAD && fabs(position) < fabs(*start)) {
        *start = fabs(position) < MIDDLE ? 0 : position;
    }
    double move = position - *start;
    Key half = key_with_span(key, move > 0 ? SPAN_PLUS : SPAN_MINUS);
    if (fabs(move) < LEAST_MOVE || !(capture->for_axis || hardware->down[half])) {
        return false;
    }
    *answer =
        assignment_of(with_modifiers(capture, capture->for_axis ? key : half, capture->held_count));
    if (capture->for_axis) {
        answer->shape.invert = move < 0;
        answer->shape.one_way = key_device(key) != DEVICE_PAD && fabs(*start) > MIDDLE;
    }
    return true;
}

bool capture_update(Capture *capture, const Hardware *hardware, const InputFrame *frame,
                    Assignment *answer) {
    if (frame->is_unfocused || hardware->lost_device) {
        *capture = (Capture){.for_axis = capture->for_axis};
        return false;
    }
    note_starts(capture, hardware);
    take_presses(capture, hardware, frame->latest);
    for (Key key = KEY_COUNT; key < ALL_KEY_COUNT; key++) {
        if (key_is_whole_axis(key) && !key_is_trigger(key) &&
            take_axis(capture, hardware, key, answer)) {
            return true;
        }
    }
    for (size_t i = 0; i < capture->held_count; i++) {
        if (!hardware->down[capture->held[i]]) {
            *answer = assignment_of(capture_held(capture));
            return true;
        }
    }
    return false;
}
