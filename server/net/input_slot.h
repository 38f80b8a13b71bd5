/* A client's inputs, taken once a tick however they arrive. Nothing queues, for a queue is delay:
 * the newest controls win, and a button counts as held if it was in any input since the last tick.
 */
#pragma once

#include "protocol/messages.h"

enum { TICKS_BEFORE_LETTING_GO = TICKS_PER_SECOND / 2 };

typedef struct {
    Controls controls;
    uint32_t held;
} Hands;

/* All zeros is an empty one. */
typedef struct {
    int64_t sequence;
    Hands newest;
    uint32_t pressed;
    int ticks_starved;
} InputSlot;

void input_slot_offer(InputSlot *slot, const InputMessage *message);
/* With nothing new it repeats the last, and after half a second of that lets go of everything. */
Hands input_slot_take(InputSlot *slot);
