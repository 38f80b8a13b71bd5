/* What the bindings make of a frame. */
#include <string.h>

#include "client/input/bindings.h"

static const double REPEAT_DELAY = 0.4; /* seconds */
static const double REPEAT_PERIOD = 0.15;
static const double UNPARKING_MOVE = 0.15;
/* Requests travel apart from the controls, and must not overtake the closing of the throttle. */
static const double PARKING_SECONDS = 0.25;

/* Of the chords on one key, only those with the most modifiers held have it. */
static bool is_chosen(const Bindings *bindings, Key chord) {
    if (!hardware_holds_modifiers(&bindings->hardware, chord)) {
        return false;
    }
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        for (size_t j = 0; binding->kind != BINDING_ABSENT && j < binding->assigned.count; j++) {
            Key other = binding->assigned.items[j].key;
            if (key_modifier_count(other) > key_modifier_count(chord) &&
                keys_overlap(other, chord) &&
                hardware_holds_modifiers(&bindings->hardware, other)) {
                return false;
            }
        }
    }
    return true;
}

/* How many repeats there have been, counting from the press. */
static double repeats_in(double seconds) {
    return fmax((seconds - REPEAT_DELAY) / REPEAT_PERIOD + 1, 0);
}

/* A key belongs to the chord that it was pressed in, whatever the modifiers do afterwards. A tap
 * that began and ended between two frames counts for one frame. */
static Reaction react_to_button(const Bindings *bindings, const Assignment *assignment, Grip *grip,
                                double seconds) {
    Key key = key_unmodified(assignment->key);
    bool pressed = bindings->hardware.pressed[key];
    bool begins = pressed && is_chosen(bindings, assignment->key);
    bool held = pressed ? begins : grip->is_engaged && bindings->hardware.down[key];
    double before = repeats_in(grip->held_for);
    grip->is_engaged = held;
    grip->held_for = held && !begins ? grip->held_for + seconds : 0;
    if (assignment->mode == BUTTON_TOGGLE) {
        grip->is_latched ^= begins;
        return (Reaction){.held = grip->is_latched, .given = begins};
    }
    if (assignment->mode == BUTTON_REPEAT) {
        double repeats = repeats_in(grip->held_for);
        bool given = begins || floor(repeats) > floor(before);
        return (Reaction){.held = given || (held && fmod(repeats, 1) < 0.5), .given = given};
    }
    return (Reaction){.held = held, .given = begins};
}

static double push_of_axis(const Bindings *bindings, const Assignment *assignment, Grip *grip) {
    const Hardware *hardware = &bindings->hardware;
    if (!hardware_has(hardware, assignment->key)) {
        return 0;
    }
    double position = hardware_position(hardware, assignment->key);
    grip->is_parked &= fabs(position - grip->parked_at) < UNPARKING_MOVE;
    double push = axis_push(&assignment->shape, position);
    return push != 0 && !grip->is_parked && is_chosen(bindings, assignment->key) ? push : 0;
}

static Reaction react(const Bindings *bindings, Binding *binding, double seconds) {
    Reaction sum = {0};
    for (size_t i = 0; i < binding->assigned.count; i++) {
        const Assignment *assignment = &binding->assigned.items[i];
        /* A lever that rests off centre would make the ship spin. */
        if (binding_is_stick_default(binding, assignment) &&
            !bindings->hardware.seats[DEVICE_STICK].has_centred) {
            continue;
        }
        double sign = assignment->opposite ? -1 : 1;
        if (binding->kind == BINDING_AXIS && key_axis(assignment->key) >= 0) {
            sum.push += sign * push_of_axis(bindings, assignment, &binding->grips[i]);
        } else {
            Reaction one = react_to_button(bindings, assignment, &binding->grips[i], seconds);
            sum.push += one.held ? sign : 0;
            sum.held |= one.held;
            sum.given |= one.given;
        }
    }
    sum.push = clamp(sum.push, -1, 1);
    return sum;
}

/* Returns whether any was open. */
static bool park_throttles(Bindings *bindings) {
    bool was_open = false;
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        for (size_t j = 0; binding->kind == BINDING_AXIS && j < binding->assigned.count; j++) {
            const Assignment *lever = &binding->assigned.items[j];
            Grip *grip = &binding->grips[j];
            was_open |= grip->is_latched;
            grip->is_latched = false;
            if (key_is_whole_axis(lever->key) && key_family(lever->key) == FAMILY_JOYSTICK &&
                (lever->shape.one_way || binding->axis < 3) &&
                push_of_axis(bindings, lever, grip) != 0) {
                *grip = (Grip){.is_parked = true,
                               .parked_at = hardware_position(&bindings->hardware, lever->key)};
                was_open = true;
            }
        }
    }
    return was_open;
}

/* The autopilot gives way to any thrust, so a throttle that was left open would end it at once. */
static bool give_after_parking(Bindings *bindings, Binding *binding, bool given, double seconds) {
    if (given && park_throttles(bindings)) {
        binding->due_in = PARKING_SECONDS;
        return false;
    }
    bool was_waiting = binding->due_in > 0;
    binding->due_in = fmax(binding->due_in - seconds, 0);
    return given || (was_waiting && binding->due_in == 0);
}

/* A key that is held all through a menu takes up its work again afterwards; a toggle does not. */
static void let_go(Binding *binding, const Hardware *hardware) {
    for (size_t i = 0; i < binding->assigned.count; i++) {
        Key key = key_unmodified(binding->assigned.items[i].key);
        binding->grips[i].is_engaged &= hardware->down[key] && !hardware->lost_device;
        binding->grips[i].is_latched = false;
    }
    binding->due_in = 0;
}

void bindings_react(Bindings *bindings, InputFrame *frame, InputMode mode, double seconds) {
    hardware_update(&bindings->hardware, frame);
    double gain = frame->is_unfocused ? 0 : bindings->mouse.sensitivity;
    frame->motion_x *= gain;
    frame->motion_y *= bindings->mouse.invert ? -gain : gain;
    memset(frame->reactions, 0, sizeof frame->reactions);
    bool is_off = mode == INPUT_MENU || frame->is_unfocused || bindings->hardware.lost_device;
    for (size_t i = 0; i < bindings->count; i++) {
        Binding *binding = &bindings->items[i];
        if (is_off) {
            let_go(binding, &bindings->hardware);
        } else if (binding->kind != BINDING_ABSENT) {
            Reaction *reaction = &frame->reactions[i];
            *reaction = react(bindings, binding, seconds);
            if (binding->parks_throttle) {
                reaction->given = give_after_parking(bindings, binding, reaction->given, seconds);
            }
        }
    }
}

Controls bindings_controls(const Bindings *bindings, const InputFrame *frame) {
    double axes[6] = {0};
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].kind == BINDING_AXIS) {
            axes[bindings->items[i].axis] = frame->reactions[i].push;
        }
    }
    return (Controls){.thrust = {-axes[0], axes[1], -axes[2]}, .turn = {axes[3], axes[4], axes[5]}};
}

void bindings_send_actions(const Bindings *bindings, const InputFrame *frame, Network *network) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->kind == BINDING_HOLD) {
            network->hold(network, binding->action, frame->reactions[i].held);
        } else if (binding->kind == BINDING_REQUEST && frame->reactions[i].given) {
            network->request(network, binding->action, NULL);
        }
    }
}

static Reaction reaction_to(const Bindings *bindings, const InputFrame *frame,
                            ClientCommand command) {
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].kind == BINDING_COMMAND && bindings->items[i].command == command) {
            return frame->reactions[i];
        }
    }
    return (Reaction){0};
}

bool bindings_command_given(const Bindings *bindings, const InputFrame *frame,
                            ClientCommand command) {
    return reaction_to(bindings, frame, command).given;
}

bool bindings_command_held(const Bindings *bindings, const InputFrame *frame,
                           ClientCommand command) {
    return reaction_to(bindings, frame, command).held;
}

const Binding *bindings_prompt(const Bindings *bindings, const InputFrame *frame) {
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].kind == BINDING_PROMPT && frame->reactions[i].given) {
            return &bindings->items[i];
        }
    }
    return NULL;
}
