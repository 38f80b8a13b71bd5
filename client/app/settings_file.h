/* settings.yaml. */
#pragma once

#include "client/app/services.h"

/* What the file holds, or the defaults if it is missing or broken. It changes and logs nothing. */
Settings settings_file_peek(Storage *storage);
/* The same, but a broken file is set aside: false, with `notice` saying where and `cause` why. */
bool settings_file_load(Storage *storage, Settings *settings, Error *notice, Error *cause);
/* Writes those settings that differ between the two over what the file holds. The rest stay as they
 * are there, as do keys that only another release knows. */
bool settings_file_update(Storage *storage, const Settings *before, const Settings *after,
                          Error *error);
