/* Star systems that a player is in. Each is a space, in which the model's stations, gates,
 * travellers and wrecks have bodies. What happens to those is written back. */
#pragma once

#include "server/game/universe/galaxy.h"

/* Of a body: the model's entity that it is, or is a ship of. */
typedef struct {
    Entity subject;
} Embodiment;

extern const State embodiment_state;

void presence_declare(World *world);
/* In PHASE_RULES, after the model's steps. */
void presence_update(World *world);

/* The system's space, which is made if need be. It goes soon after its last player. */
Entity presence_open(World *world, int64_t system);
bool presence_is_open(World *world, int64_t system);
/* The system that a body or a player's ship is in, or NONE. */
int64_t presence_system(World *world, Entity body);
/* A body of a station, traveller or wreck; NOBODY if it has none now. A station's has a `hangar`.
 */
Entity presence_body(World *world, Entity subject);
/* The gate in an open system that leads to a neighbour. */
Entity presence_gate(World *world, int64_t system, int64_t to);

/* What a player's ship did. The ship is the user, and the model's entity is the target, of the
 * action of that name, which is invoked at once: `deed_gate` (the system entered), `deed_kill` (the
 * hauler or fleet, before it loses the ship) and `deed_salvage` (the wreck, with `amount` units).
 */
