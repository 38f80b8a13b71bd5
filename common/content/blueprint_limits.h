/* Private to blueprint_fit.c. */
#pragma once

#include "common/content/blueprint_fit.h"

/* False, with the limit in a player's words, if no design could have these parts. */
bool blueprint_check_limits(const Blueprint *blueprint, const BlueprintFit *fit, Error *excess);
