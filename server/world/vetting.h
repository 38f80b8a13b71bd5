/* What makes a declaration wrong in itself, whatever else is declared. Each error goes on from the
 * declaration's name. */
#pragma once

#include "server/sdk/sdk.h"

bool vet_name(const char *name, Error *error);
bool vet_state(const State *state, Error *error);
bool vet_action(const Action *action, Error *error);
bool vet_behaviour(const Behaviour *behaviour, Error *error);
