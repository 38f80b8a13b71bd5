/* Where one more thruster would help a ship most. The search goes in steps of bounded work, so that
 * a screen can spread it over frames. */
#pragma once

#include "common/content/berths.h"
#include "common/content/figures.h"

typedef struct {
    bool is_found; /* false if there is no room for a thruster, or none would help */
    Thruster thruster;
    Way helps;   /* most */
    double gain; /* the share of the ship's shortfall that it makes up */
} Advice;

typedef struct AdviceSearch AdviceSearch;

/* The figures must stay where and as they are until the search is destroyed. */
AdviceSearch *advice_search_create(const Figures *figures);
/* Returns true, and sets `advice`, once the search is over. */
bool advice_search_step(AdviceSearch *search, Advice *advice);
/* Accepts NULL. */
void advice_search_destroy(AdviceSearch *search);

/* The whole search at once. */
Advice advice_of(const Figures *figures);
/* What any thruster would gain the ship, by the measure that the search uses. */
double advice_gain(const Figures *figures, Thruster thruster);
