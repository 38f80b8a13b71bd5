/* The options edit a copy of the bindings, so that nothing changes until it is adopted. */
#pragma once

#include "client/input/bindings.h"

#define USUAL_MOUSE ((MouseSettings){.sensitivity = 1})

/* The packs' keys and the usual mouse. What is kept for absent controls stays. */
void bindings_reset(Bindings *bindings);
/* Release with bindings_free. */
Bindings *bindings_copy(const Bindings *bindings);
void bindings_free(Bindings *copy);
/* Takes up the keys and the mouse of a copy that has been edited. */
void bindings_adopt(Bindings *bindings, const Bindings *copy);
/* Whether that would change anything. */
bool bindings_differ(const Bindings *bindings, const Bindings *copy);
/* The same, for one control. */
bool binding_differs(const Binding *binding, const Bindings *copy);
/* Whether the list has that key, set up in the same way. */
bool assignments_include(const Assignments *list, const Assignment *assignment);
