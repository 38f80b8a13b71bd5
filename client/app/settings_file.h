/* settings.yaml. */
#pragma once

#include "client/app/services.h"

/* What is sound in the file, over the defaults. It changes and logs nothing. */
Settings settings_file_peek(Storage *storage);
/* The same, but false, with the words for the player, if the file has mistakes. */
bool settings_file_load(Storage *storage, Settings *settings, Error *mistakes);
/* Writes those settings that differ between the two over what the file holds. The rest stay as they
 * are there, as do keys and values that only another release knows. */
bool settings_file_update(Storage *storage, const Settings *before, const Settings *after,
                          Error *error);
