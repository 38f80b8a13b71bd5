/* The pieces of a saved world, which the one-piece save and the image share. */
#pragma once

#include "common/text_buffer.h"
#include "server/world/private.h"

enum { COUNTER_ELEMENTS = 7 };

/* Seed, bots, tick, serials used, game, [each slot's generation], [free slots]. */
void counters_save(World *world, Writer *writer);
/* Their names. */
void modules_save(const World *world, Writer *writer);
/* These two read only the world's content. An item is two elements. */
void design_save(World *world, const Design *design, Writer *writer);
void item_save(World *world, const State *state, Entity entity, const void *item, Writer *writer);

struct Restoring {
    const char *state; /* that is being read */
    TextBuffer lacks;  /* what the save names, and the content or the module does not have */
    TextBuffer absent_modules;
    /* The save's own copies of designs that have changed in the packs since, or gone. */
    ARRAY(const Design *) stand_ins;
};

void restoring_begin(World *world, Restoring *restoring);
void restoring_lacks(World *world, const char *format, ...) PRINTF_LIKE(2);
/* NULL if there is none, or nothing is being restored. */
const Design *restoring_stand_in(const World *world, const char *id);
RestoreResult restoring_end(World *world, bool was_read, Error *error);

void counters_restore(World *world, Reader *reader);
void modules_restore(World *world, Reader *reader);
/* For the caller to release; NULL on failure. */
const Design *design_restore(World *world, Reader *reader);
void upload_restore(World *world, Reader *reader);
void item_restore(World *world, const char *state, Reader *reader);
