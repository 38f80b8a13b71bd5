/* Which scenarios a choice of modules can play. */
#pragma once

#include "common/content/content.h"
#include "common/module_choice.h"

/* Refuses an unknown id, with the nearest, and one of the base pack's without the base game. */
bool scenario_is_playable(const Content *content, const ModuleChoice *modules, const char *id,
                          Error *error);
