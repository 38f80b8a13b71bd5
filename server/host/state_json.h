/* Any state as JSON, from its declaration. */
#pragma once

#include <jansson.h>

#include "server/world/store.h"
#include "server/world/world.h"

/* An array with an object for each entity that has the state: its fields, and its serial as "#". An
 * entity in a field is its serial, or null. NULL if there is no such state. */
json_t *state_json(World *world, const char *name);
