/* What a career pays to build a ship: the parts that it does not have already. The shipyard shows
 * what the server will charge. */
#pragma once

#include "common/content/design.h"

/* Equal for parts of which one can stand in for the other. A double holds it exactly. */
int64_t part_kind(const Part *part);
/* Whole credits. */
int64_t part_cost(const Part *part);

typedef struct {
    int64_t kind, count;
} PartCount;

typedef struct {
    size_t reused, bought;
    int64_t credits;
} PartsBill;

/* Takes what it reuses from the counts of `stock`, in which a kind may appear more than once. */
PartsBill bill_for_parts(const PlacedPart *parts, size_t count, PartCount *stock, size_t kinds);
