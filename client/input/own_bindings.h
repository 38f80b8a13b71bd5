/* The player's own file of controls, which holds only what differs from the packs' defaults. */
#pragma once

#include "client/input/bindings_draft.h"

/* Lays what is sound in the file over the packs' bindings. False, with the words for the player, if
 * it has mistakes. */
bool own_bindings_load(Bindings *bindings, Storage *storage, Error *mistakes);
/* What the file has that this release cannot use stays in it. */
bool own_bindings_save(Bindings *bindings, Storage *storage, Error *error);
/* For while other content is in use: saves the controls that differ from `before`, and leaves what
 * the file says of the others. */
bool own_bindings_amend(const Bindings *bindings, const Bindings *before, Storage *storage,
                        Error *error);
