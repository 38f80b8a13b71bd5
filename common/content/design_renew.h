/* Building a design again, after the parts that it is made of have changed. */
#pragma once

#include "common/content/content.h"

/* Whether a design would come out of both sets alike. */
bool content_builds_alike(const Content *a, const Content *b);
/* The whole design with every part in its place, but made from this content's parts, and with its
 * custom ones rated by this content's rules. The caller releases it. NULL on failure. */
const Design *design_renew(const Design *design, const Content *content, Error *error);
/* Whether they list the same parts in the same order, so that what is known of one, part by part,
 * holds for the other. */
bool designs_list_alike(const Design *a, const Design *b);
/* The variant of `whole` that has lost and carries what `design` has. They must list alike. The
 * caller releases it. */
const Design *design_vary_like(const Design *whole, const Design *design);
