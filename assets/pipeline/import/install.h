/* Puts an imported part into a pack, or leaves the pack as it was. */
#pragma once

#include "assets/pipeline/import/import.h"

typedef struct {
    const char *folder;
    Words mods; /* that it builds on */
} Target;

/* The materials of the base pack, the mods and the target, if that is there yet. NULL on failure.
 */
Content *target_materials(const Target *target, Error *error);
/* Loads the part from its new files as the game would, and only then writes them. Returns the part,
 * for the caller to release, or NULL. */
const Part *target_install(const Target *target, Import *import, Error *error);
