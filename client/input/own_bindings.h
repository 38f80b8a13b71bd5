/* The player's own file of controls, which holds only what differs from the packs' defaults. */
#pragma once

#include "client/input/bindings.h"

/* Lays the file, if there is one, over the packs' bindings. A broken one is set aside and changes
 * nothing; this then returns false, with what was done in `notice` and why in `cause`. */
bool own_bindings_load(Bindings *bindings, Input *input, Storage *storage, Error *notice,
                       Error *cause);
bool own_bindings_save(Bindings *bindings, Input *input, Storage *storage, Error *error);

/* The packs' keys and the usual mouse. What is kept for absent controls stays. */
void bindings_reset(Bindings *bindings);
/* Release with bindings_free. */
Bindings *bindings_copy(const Bindings *bindings);
void bindings_free(Bindings *copy);
/* Takes up the keys and the mouse of a copy that has been edited. */
void bindings_adopt(Bindings *bindings, const Bindings *copy);
/* Whether that would change anything. */
bool bindings_differ(const Bindings *bindings, const Bindings *copy);

/* For when other content comes into use, whose controls the player's file may not fit. These two
 * put nothing in it at risk. */

/* As own_bindings_load, but a file that cannot be used stays where it is. */
bool own_bindings_reload(Bindings *bindings, Input *input, Storage *storage, Error *cause);
/* Saves the controls that differ from `before`, and leaves what the file says of the others. */
bool own_bindings_amend(const Bindings *bindings, const Bindings *before, Input *input,
                        Storage *storage, Error *error);
