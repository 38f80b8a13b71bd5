/* The ships that undo and redo lead to. */
#pragma once

#include "common/content/blueprint.h"

/* Past either of these, the oldest steps are forgotten. */
enum { HISTORY_MAX_STEPS = 2000, HISTORY_MAX_BYTES = 32 << 20 };
enum { STEP_NAME_SIZE = CONTENT_NAME_SIZE + 32 };

typedef struct {
    Blueprint ship;
    char what[STEP_NAME_SIZE];
} HistoryStep;

typedef ARRAY(HistoryStep) HistorySteps;

/* All zeros is an empty one. */
typedef struct {
    HistorySteps past, future; /* the nearest is last */
} History;

/* Takes over the ship as it was before the edit, and forgets the future. */
void history_record(History *history, Blueprint before, const char *what);
/* Each swaps `ship` for its neighbour in time, and returns the edit's name, or NULL if there is
 * none. The name lasts until the history changes. */
const char *history_undo(History *history, Blueprint *ship);
const char *history_redo(History *history, Blueprint *ship);
size_t history_bytes(const History *history);
void history_free(History *history);
