/* Finding the best of a crowd without looking at all of it. */
#pragma once

#include "server/game/game.h"

typedef struct {
    Entity seeker;      /* it has a form, and is never found */
    const State *state; /* that what is sought has */
    double limit;       /* what is found costs less; may be INFINITY */
    /* Never less than the distance between the two forms. INFINITY rules the other out, as any cost
     * may that is no less than `least`. It is asked only of physical forms in the seeker's space.
     */
    double (*cost)(const void *context, Entity other, const Form *form, double least);
    const void *context;
} Search;

/* What costs least, or NOBODY. */
Entity search_best(World *world, const Search *search);
/* As PHASE_DECIDE begins, and once nothing is frozen any more. Between the two, a search for quarry
 * looks only at that of the seeker's own space, if that is little. */
void search_list_quarry(World *world);
void search_forget_quarry(World *world);
/* Whether so many have the state that what each does every tick had better be done less often. */
bool search_is_crowded(World *world, const State *state);
