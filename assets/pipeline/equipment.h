/* What `driftyard-tool ship` says of a design's power and weapons. A design with none gets no word.
 */
#pragma once

#include <jansson.h>

#include "common/content/design.h"

void equipment_print(const Design *design);
/* Adds the key `equipment`. */
void equipment_add_json(const Design *design, json_t *report);
