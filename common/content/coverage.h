/* Whether a custom part is where its collision hulls say. Private to this folder. */
#pragma once

#include "common/content/budget.h"
#include "common/content/solid.h"

/* Fails if the solids, the model or any equipment lie well outside the collision hulls. Otherwise
 * gives, for each solid, the share of its volume that is its own: inside those hulls, with what
 * several solids hold divided among them. */
bool coverage_check(const Part *part, const Solids *solids, const Node *root, double *own_shares,
                    Budget *budget, Error *error);
