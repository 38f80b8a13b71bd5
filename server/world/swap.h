/* Swapping rebuilt modules into a running world. The new ones are started in a world of their own,
 * and given a copy of every state; only if all that works do the two trade places.
 * docs/reloading.md says what is kept. */
#pragma once

#include "server/world/module_code.h"

typedef struct Swap Swap;

/* Between ticks. Each of `codes` stands in for the module with its path. NULL if they do not load.
 * The world may go on ticking. */
Swap *swap_begin(World *world, const ModuleCodes *codes, Error *error);
/* Between ticks. Fails if something that the world holds has no place among the new declarations,
 * unless it `discards` that. The world is not changed. */
bool swap_carry(Swap *swap, bool discards, Error *error);
/* What was discarded, for people; "" if nothing was. */
const char *swap_losses(const Swap *swap);
/* Straight after swap_carry. It outdates every pointer to a state, an action or a behaviour. */
void swap_commit(Swap *swap);
/* Unloads whichever modules the world is not using. Accepts NULL. */
void swap_end(Swap *swap);

/* What a world made from `def` would run, if `codes` were swapped into it. */
void swap_substitute(WorldDef *def, const ModuleCodes *codes);
