/* A cap on the work that content can cause. Limits on single counts cannot give one, because they
 * multiply. Work is counted, never timed, so every machine accepts the same files. */
#pragma once

#include "common/document.h"

/* A step is roughly a nanosecond. */
enum { CONTENT_MAX_STEPS = 1025 * 1000 * 1000, DESIGN_MAX_STEPS = 300 * 1000 * 1000 };

typedef struct {
    size_t spent;
    size_t limit;
} Budget;

/* Blames `node` if the steps do not fit. */
static inline bool budget_spend(Budget *budget, size_t steps, const Node *node, Error *error) {
    budget->spent += steps;
    return budget->spent <= budget->limit ||
           node_fail(node, error,
                     "too much content: by here, the work of loading has passed its limit; "
                     "use fewer or simpler shapes, parts or files");
}
