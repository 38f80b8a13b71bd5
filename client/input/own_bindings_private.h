/* What reading and writing controls.yaml share. */
#pragma once

#include "client/app/player_file.h"
#include "client/input/own_bindings.h"

/* The keys that this release knows. Each list ends with NULL. */
extern const char *const STORED_ROOT_KEYS[],
    *const STORED_MOUSE_KEYS[], *const STORED_JOYSTICK_KEYS[], *const STORED_CONTROL_KEYS[];

/* Opens the file, and lays what is sound in it over the bindings. */
PlayerFile own_bindings_read(Bindings *bindings, Storage *storage);
/* One item of a control's `add`. */
bool own_bindings_read_added(const Binding *binding, const Node *item, Assignment *added,
                             Error *error);
void own_bindings_mark_joysticks(Bindings *bindings);
