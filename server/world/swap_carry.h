/* Copying states from one set of declarations to another, by name. */
#pragma once

#include "common/text_buffer.h"
#include "server/world/private.h"

/* Fills the empty stores of `to`, and adds to `losses` a phrase for each thing that has no place
 * there. Entities and designs stay those of `from`. */
void states_carry(const World *from, World *to, TextBuffer *losses);
