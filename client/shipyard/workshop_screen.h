/* The screen on which a player shapes a part. */
#pragma once

#include "client/shipyard/yard.h"

/* It goes over the shipyard's screen, and puts the saved part in the yard's hand. It edits
 * `start_from` if that is one of the player's own, and otherwise starts from something like it.
 * `start_from` may be NULL. */
Screen *workshop_screen(App *app, Yard *yard, const Part *start_from);
