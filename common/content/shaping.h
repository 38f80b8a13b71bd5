/* Turns a shaped part's recipe into a part file. Private to this folder. */
#pragma once

#include "common/content/recipe.h"
#include "common/content/rules.h"

bool part_recipe_read(const Catalog *catalog, const Node *map, PartRecipe *recipe, Error *error);
/* The file's text, for the caller to free. NULL on failure, which is blamed on `source`. */
char *shaping_write(const Rules *rules, const PartRecipe *recipe, const Node *source, Error *error);
