/* Any state as JSON, from its declaration. */
#pragma once

#include <jansson.h>

#include "server/world/edit.h"
#include "server/world/store.h"

/* An array with an object for each entity that has the state: its fields, and its serial as "#". An
 * entity in a field is its serial, or null. NULL if there is no such state. */
json_t *state_json(World *world, const char *name);
/* One value, in the form that an edit takes. */
json_t *place_json(World *world, const FieldPlace *place);
