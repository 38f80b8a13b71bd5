/* The numbers and held bits by which clients know actions. Each outlasts a swap of modules, so that
 * what a client sent just before one still means the same. */
#pragma once

#include "server/world/world.h"

typedef struct {
    char name[NAME_SIZE]; /* "" if the world no longer has it */
    const Action *action;
    uint32_t wire_bit, world_bit; /* 0 unless it is a held one */
} NumberedAction;

/* All zeros is none yet. Release it with free(). */
typedef ARRAY(NumberedAction) ActionNumbers;

/* Whenever the world's actions may have changed. */
void action_numbers_update(ActionNumbers *numbers, const World *world);
/* A client's held bits, as Input.held has them. */
uint32_t action_numbers_held(const ActionNumbers *numbers, uint32_t wire_bits);
