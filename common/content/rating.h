/* Gives a custom part the figures that the rules allow it. Private to this folder. */
#pragma once

#include "common/content/rules.h"

/* Replaces the mass, strength, equipment and price that `root`, its file, claimed. */
bool rating_apply(const Rules *rules, Part *part, const Solids *solids, const Node *root,
                  Budget *budget, Error *error);

/* Those figures as a YAML map, exactly, for the caller to free. */
char *rating_write(const Part *part);
/* Lays such a map over the part that the same file gives. */
bool rating_read(const Node *map, Part *part, Error *error);
