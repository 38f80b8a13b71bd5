/* A ship as its builder edits it. Unlike a design it may be unfinished: empty, in pieces, or with
 * no cockpit. */
#pragma once

#include "common/content/design.h"
#include "common/memory.h"

/* It retains its parts. */
typedef struct {
    char name[CONTENT_NAME_SIZE];
    char description[CONTENT_DESCRIPTION_SIZE];
    char maker[CONTENT_NAME_SIZE];
    Vec3 paint; /* sRGB */
    ARRAY(PlacedPart) parts;
} Blueprint;

/* Release each of these with blueprint_free. */
Blueprint blueprint_empty(void);
Blueprint blueprint_of_design(const Design *design);
Blueprint blueprint_copy(const Blueprint *blueprint);
void blueprint_free(Blueprint *blueprint);

void blueprint_add(Blueprint *blueprint, PlacedPart placed);
/* The later parts move up. */
void blueprint_remove(Blueprint *blueprint, size_t index);
