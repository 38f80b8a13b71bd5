/* The parts that the player has made in the workshop, kept in parts.yaml. */
#pragma once

#include "client/app/services.h"
#include "common/content/recipe.h"

enum { MAX_OWN_PARTS = 200 };

/* Oldest first. It retains them. */
typedef ARRAY(const Part *) OwnParts;

/* A part that the loaded packs cannot make is left out with a warning, and stays in the file. */
OwnParts own_parts_load(Storage *storage, const Content *content);
void own_parts_free(OwnParts *parts);
/* Grows whenever a part is saved or deleted, so that a list knows to load again. */
uint64_t own_parts_revision(void);

/* Makes the part and keeps it, in place of the one whose id is `replaces`, or else under an id of
 * its own. Returns it for the caller to release; NULL on failure, with nothing changed. */
const Part *own_parts_save(Storage *storage, const Content *content, const PartRecipe *recipe,
                           const char *replaces, Error *error);
bool own_parts_delete(Storage *storage, const char *id, Error *error);
