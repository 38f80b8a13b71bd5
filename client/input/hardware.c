#include "client/input/hardware.h"

#include <string.h>

#include "common/log.h"
#include "common/math3d.h"
#include "common/text.h"

static const double MOUSE_TWITCH = 3; /* counts in a frame that a knock on the desk can make */
static const double STICK_AT_REST = 0.15;

/* How sure it is that a joystick is the one that a seat remembers. */
typedef enum { CLAIM_NONE, CLAIM_MODEL, CLAIM_SITTING, CLAIM_PORT } Claim;

static Claim claim_to(const Seat *seat, const Controller *controller) {
    const Nameplate *known = &seat->plate;
    const Nameplate *plate = &controller->plate;
    bool is_another =
        known->serial[0] && plate->serial[0] && !text_equal(known->serial, plate->serial);
    if (is_another || !text_equal(known->model, plate->model)) {
        return CLAIM_NONE;
    }
    if (plate->port[0] && text_equal(known->port, plate->port)) {
        return CLAIM_PORT;
    }
    return seat->connection == controller->connection ? CLAIM_SITTING : CLAIM_MODEL;
}

static int device_with(const int seated[DEVICE_COUNT], int connection) {
    for (int device = 1; device < DEVICE_COUNT; device++) {
        if (seated[device] == connection) {
            return device;
        }
    }
    return 0;
}

static bool wants_seat(const Controller *controller, const int seated[DEVICE_COUNT]) {
    return controller->connection && !controller->is_pad &&
           !device_with(seated, controller->connection);
}

static void honour_claims(const Hardware *hardware, const Controller *controller, Claim claim,
                          int seated[DEVICE_COUNT]) {
    for (int device = 1; device < DEVICE_COUNT && wants_seat(controller, seated); device++) {
        if (!seated[device] && claim_to(&hardware->seats[device], controller) == claim) {
            seated[device] = controller->connection;
        }
    }
}

/* The stick's for a stick, or one that was never used if there is one; 0 if all are spoken for. */
static int spare_seat(const Hardware *hardware, const Controller *controller,
                      const int seated[DEVICE_COUNT]) {
    bool awaits_stick = !seated[DEVICE_STICK] && !hardware->seats[DEVICE_STICK].is_bound;
    if (awaits_stick && controller->is_stick) {
        return DEVICE_STICK;
    }
    int spare = 0;
    for (int device = awaits_stick ? DEVICE_STICK + 1 : 1; device < DEVICE_COUNT; device++) {
        const Seat *seat = &hardware->seats[device];
        if (!seated[device] && !seat->plate.model[0]) {
            return device;
        }
        spare = !seated[device] && !seat->is_bound ? device : spare;
    }
    return spare;
}

/* The surest claims go first, so a twin that took the wrong seat gives it up to its owner. */
static void seat_joysticks(Hardware *hardware, const Controller *controllers) {
    int seated[DEVICE_COUNT] = {0};
    for (Claim claim = CLAIM_PORT; claim > CLAIM_NONE; claim--) {
        for (size_t i = 0; i < MAX_CONTROLLERS; i++) {
            honour_claims(hardware, &controllers[i], claim, seated);
        }
    }
    for (size_t i = 0; i < MAX_CONTROLLERS; i++) {
        int spare =
            wants_seat(&controllers[i], seated) ? spare_seat(hardware, &controllers[i], seated) : 0;
        if (spare) {
            seated[spare] = controllers[i].connection;
            hardware->seats[spare].plate = controllers[i].plate;
        }
    }
    for (int device = 1; device < DEVICE_COUNT; device++) {
        Seat *seat = &hardware->seats[device];
        if (seated[device] != seat->connection) {
            log_info("joystick %d %s: %s", device, seated[device] ? "plugged in" : "unplugged",
                     seat->plate.name);
            seat->has_centred = false;
        }
        seat->connection = seated[device];
    }
}

static void follow_plugs(Hardware *hardware, const Controller *controllers) {
    bool has_changed = false;
    hardware->lost_device = false;
    for (size_t i = 0; i < MAX_CONTROLLERS; i++) {
        if (hardware->connections[i] != controllers[i].connection) {
            has_changed = true;
            hardware->lost_device |= hardware->connections[i] != 0;
            hardware->connections[i] = controllers[i].connection;
        }
    }
    if (has_changed) {
        seat_joysticks(hardware, controllers);
    }
}

static void merge(Hardware *hardware, int device, const Controller *controller) {
    for (int part = 0; part < CONTROLLER_PARTS; part++) {
        Key key = key_on_device(device, part);
        hardware->down[key] |= controller->down[part];
        hardware->pressed[key] |= controller->pressed[part];
        if (controller->pressed[part]) {
            hardware->last_used = key_family(key);
        }
    }
    for (int axis = 0; axis < CONTROLLER_AXES; axis++) {
        if (fabs(controller->axes[axis]) > fabs(hardware->axes[device][axis])) {
            hardware->axes[device][axis] = controller->axes[axis];
        }
    }
}

static bool is_stick_at_rest(const Controller *controller) {
    return controller->is_stick && fabs(controller->axes[0]) < STICK_AT_REST &&
           fabs(controller->axes[1]) < STICK_AT_REST;
}

static void take_controller(Hardware *hardware, const Controller *controller) {
    if (controller->is_pad) {
        hardware->seats[DEVICE_PAD] =
            (Seat){.plate = controller->plate, .connection = controller->connection};
        merge(hardware, DEVICE_PAD, controller);
        return;
    }
    for (int device = 1; device < DEVICE_COUNT; device++) {
        if (hardware->seats[device].connection == controller->connection) {
            merge(hardware, device, controller);
            hardware->seats[device].has_centred |= is_stick_at_rest(controller);
        }
    }
}

static bool is_desk_used(const InputFrame *frame) {
    return memchr(frame->pressed, true, sizeof frame->pressed) ||
           hypot(frame->motion_x, frame->motion_y) > MOUSE_TWITCH;
}

void hardware_update(Hardware *hardware, const InputFrame *frame) {
    follow_plugs(hardware, frame->controllers);
    memcpy(hardware->was_down, hardware->down, sizeof hardware->down);
    memset(hardware->down, 0, sizeof hardware->down);
    memset(hardware->pressed, 0, sizeof hardware->pressed);
    memset(hardware->axes, 0, sizeof hardware->axes);
    memcpy(hardware->down, frame->down, sizeof frame->down);
    memcpy(hardware->pressed, frame->pressed, sizeof frame->pressed);
    if (hardware->lost_device || is_desk_used(frame)) {
        hardware->last_used = FAMILY_DESK;
    }
    hardware->seats[DEVICE_PAD].connection = 0;
    for (size_t i = 0; i < MAX_CONTROLLERS; i++) {
        if (frame->controllers[i].connection) {
            take_controller(hardware, &frame->controllers[i]);
        }
    }
}

Family key_family(Key key) {
    int device = key_device(key);
    return device == DEVICE_DESK  ? FAMILY_DESK
           : device == DEVICE_PAD ? FAMILY_PAD
                                  : FAMILY_JOYSTICK;
}

bool hardware_has(const Hardware *hardware, Key key) {
    return key_device(key) == DEVICE_DESK || hardware->seats[key_device(key)].connection;
}

double hardware_position(const Hardware *hardware, Key key) {
    double position = hardware->axes[key_device(key)][key_axis(key)];
    Span span = key_span(key);
    return span == SPAN_WHOLE ? position : fmax(span == SPAN_PLUS ? position : -position, 0);
}

bool hardware_holds_modifiers(const Hardware *hardware, Key chord) {
    for (int i = 0; i < key_modifier_count(chord); i++) {
        Key key = key_modifier(chord, i);
        if (!hardware->down[key] && !hardware->pressed[key] && !hardware->was_down[key]) {
            return false;
        }
    }
    return true;
}

void hardware_note_ports(Hardware *hardware, const InputFrame *frame) {
    for (size_t i = 0; i < MAX_CONTROLLERS; i++) {
        const Controller *controller = &frame->controllers[i];
        for (int device = 1; controller->connection && device < DEVICE_COUNT; device++) {
            if (hardware->seats[device].connection == controller->connection) {
                hardware->seats[device].plate = controller->plate;
            }
        }
    }
}

int hardware_twin(const Hardware *hardware, int device) {
    const Seat *seat = &hardware->seats[device];
    for (int other = 1; seat->connection && other < DEVICE_COUNT; other++) {
        if (other != device && hardware->seats[other].connection &&
            text_equal(hardware->seats[other].plate.model, seat->plate.model)) {
            return other;
        }
    }
    return 0;
}
