/* What `driftyard-tool ship` says of a ship as the shipyard would: its figures with empty and full
 * holds, its warnings, and where a thruster would help. A structure is warned only of its
 * equipment. */
#pragma once

#include <jansson.h>

#include "common/content/design.h"

void performance_print(const Design *design);
/* Adds the keys `cost`, `hold`, `firepower`, `power`, `empty` and `loaded`. */
void performance_add_json(const Design *design, json_t *report);

json_t *vector_json(Vec3 v);
