/* What the files of renewals share. */
#pragma once

#include "server/world/private.h"
#include "server/world/renewal.h"

/* A whole design, and what the new content makes of it. */
typedef struct {
    uint64_t hash;
    const Design *renewed; /* NULL if it cannot be built */
    Error error;
} Rebuilt;

struct Renewal {
    Content *content;
    uint64_t old_hash; /* of the content that the next were worked out against */
    ARRAY(Rebuilt) rebuilt;
};

/* A whole design of `old`'s world, with the same list of parts, as the new content has it. The
 * renewal keeps it. NULL if it cannot be built. */
const Design *renewal_rebuild(Renewal *renewal, const Content *old, const Design *whole,
                              Error *error);
