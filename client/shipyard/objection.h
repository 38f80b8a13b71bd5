/* Why the parts in hand may not go where they are. */
#pragma once

#include "client/shipyard/yard.h"

/* Judges Yard.trial, and sets the holding's fit, objection and blocker. False if it is allowed. Of
 * a sound ship, just those trials are allowed that are sound too. */
bool objection_find(Yard *yard);
/* Whether that part of the trial is in hand. */
bool trial_holds(const Holding *holding, size_t part);
