/* Ships that fly, in the empty scenario `airfield`; see match.h and range.h. */
#pragma once

#include "range.h"

extern const char *const stock_ships[6];

/* Player 1 has that design, at rest at the origin. Ends any match that was being played. */
void airfield_begin(const char *design);
/* Gives an entity the name by which a template refers to it. */
void airfield_name(Entity entity, const char *name);
/* Destroys a part, and clears away what breaks off. */
void airfield_knock_out(Entity ship, size_t part);
void airfield_steer(Controls controls);
/* Player 1's request; it runs a tick, and returns why it was refused, or "". */
const char *airfield_request(const char *action, Invocation invocation);
/* Runs a tick, and returns whether the entity touched anything. */
bool airfield_step(Entity entity);
/* Runs, and fails if the entity touches anything. */
void airfield_fly(Entity entity, double seconds);
/* The sum of its throttles. */
double airfield_throttle(Entity ship);
const Form *airfield_look(Entity entity);
const char *airfield_status(void);
