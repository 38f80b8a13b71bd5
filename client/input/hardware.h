/* Every device at once, by key. All gamepads work as one; each joystick has a number, which it
 * gets back whenever it is plugged in again. */
#pragma once

#include "client/input/input_frame.h"

typedef enum { FAMILY_DESK, FAMILY_PAD, FAMILY_JOYSTICK } Family;

/* The number that is kept for a flight stick, so that packs can give it defaults. */
enum { DEVICE_STICK = 1 };

typedef struct {
    Nameplate plate;  /* with no model if the number is free */
    int connection;   /* of the controller that has the number now; 0 if it is unplugged */
    bool is_bound;    /* by the player, so the number is not given to another while it is away */
    bool has_centred; /* it is a stick, and has been at rest since it was plugged in */
} Seat;

/* All zeros is a fresh one. */
typedef struct {
    Seat seats[DEVICE_COUNT]; /* by device; the pad's is that of any one of them */
    int connections[MAX_CONTROLLERS];
    bool lost_device; /* in this frame */
    Family last_used;

    bool down[ALL_KEY_COUNT];
    bool pressed[ALL_KEY_COUNT];
    bool was_down[ALL_KEY_COUNT]; /* as the frame began */
    double axes[DEVICE_COUNT][CONTROLLER_AXES];
} Hardware;

void hardware_update(Hardware *hardware, const InputFrame *frame);

Family key_family(Key key);
bool hardware_has(const Hardware *hardware, Key key);
/* Of an axis from -1 to 1, or of half of one from 0 to 1. */
double hardware_position(const Hardware *hardware, Key key);
/* Whether all of the chord's modifiers were down at some time in this frame. */
bool hardware_holds_modifiers(const Hardware *hardware, Key chord);

/* From now on each joystick is expected in the port where it is. */
void hardware_note_ports(Hardware *hardware, const InputFrame *frame);
/* Another joystick of the same model that is plugged in, or 0. */
int hardware_twin(const Hardware *hardware, int device);
