/* Finds out what the player presses or moves when asked for something to bind. */
#pragma once

#include "client/input/hardware.h"
#include "common/presentation/assignment.h"

typedef struct {
    bool for_axis;                 /* whether the control is one */
    int connections[DEVICE_COUNT]; /* whose starts are known */
    double starts[DEVICE_COUNT][CONTROLLER_AXES];
    Key held[1 + MAX_MODIFIERS]; /* pressed since it began, the earliest first */
    size_t held_count;
} Capture;

/* Call once a frame on one that began as {.for_axis = ...}. True when it has an answer: an axis
 * that has moved well away from where it was first seen, or on the release of a key the last one
 * pressed. Those held before it are its modifiers. */
bool capture_update(Capture *capture, const Hardware *hardware, const InputFrame *frame,
                    Assignment *answer);
/* The chord that is held so far, or KEY_NONE. */
Key capture_held(const Capture *capture);
