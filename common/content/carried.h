/* Mods' parts that are carried inside a ship file, for those who lack the mods. Private to this
 * folder. */
#pragma once

#include "common/content/content.h"

/* For the caller to free. NULL for a part that need not or cannot be carried. */
char *carried_recipe(const Content *content, const Part *part);
/* The ship file less those of its `custom_parts` that are the content's own parts, which are then
 * found in the packs as written. It borrows from `root`. Release it with free(). */
Node *carried_drop_known(const Content *content, const Node *root);
