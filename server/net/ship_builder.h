/* Builds one player's ship file on a thread: a large one takes many ticks' time. */
#pragma once

#include "common/content/content.h"
#include "protocol/packing.h"

typedef struct ShipBuilder ShipBuilder;

/* Copies the name and the bytes, and retains the content. */
ShipBuilder *ship_builder_start(Content *content, const char *name, Bytes file);
bool ship_builder_is_done(const ShipBuilder *builder);
/* Waits for it, and frees it. The caller releases the design. NULL on failure. */
const Design *ship_builder_finish(ShipBuilder *builder, Error *error);
