/* What makes the client play a sound by itself: a test on the states that it sees. */
#pragma once

#include "common/content/part.h"
#include "common/presentation/template.h"

typedef struct {
    char when[REFERENCE_SIZE], unless[REFERENCE_SIZE], change[REFERENCE_SIZE];
    double sign; /* 1 if `change` must rise, and -1 if it must fall */
    char equals[CONTENT_ID_SIZE];
    char max[REFERENCE_SIZE]; /* what `below` and `above` are shares of */
    double below, above;      /* NaN for no such test */
    char rows[CONTENT_ID_SIZE];
    double every; /* seconds between repeats, or the least between changes that sound; may be 0 */

    double last;      /* what it last measured; NaN if there was nothing to measure */
    double due;       /* when it may repeat */
    double next_rows; /* when it next goes through the entities */
} Trigger;

/* `map` may be NULL, for one that never holds. */
bool trigger_read(Trigger *trigger, const Node *map, Error *error);
/* Whatever it measures next is no news. */
void trigger_forget(Trigger *trigger);
