/* The controls that players give tick after tick, recorded as what changes in them. */
#pragma once

#include "server/world/world.h"

enum { STICK_AXES = 9, MAX_STICKS = 1 << 14 };

typedef struct {
    int64_t player;
    double axes[STICK_AXES]; /* thrust, turn and aim */
    uint32_t held;
} Stick;

/* In the order in which the world takes them. Release with free(sticks.items). */
typedef ARRAY(Stick) Sticks;

/* These two bring `sticks` up to a tick's INPUT_CONTROLS, in this order, and add to `out` what a
 * reader needs to do the same. The first returns whether the players have changed. */
bool sticks_write_players(Sticks *sticks, const Input *inputs, size_t count, Batch *out);
void sticks_write_changes(Sticks *sticks, const Input *inputs, Batch *out);

void sticks_read_players(Sticks *sticks, Reader *reader);
void sticks_read_changes(Sticks *sticks, Reader *reader);
/* Queues an input for each. */
void sticks_give(const Sticks *sticks, World *world);

Sticks sticks_copy(const Sticks *sticks);
