/* What the editor tells the player: what is wrong with the ship, what to do next, and the keys. */
#pragma once

#include "client/shipyard/yard.h"

/* Lines at the foot of the view. */
void guide_draw(const Yard *yard, Ui *ui, bool uses_pad);
/* The page of keys, if it is open. A click closes it. */
void guide_present_help(Yard *yard, Ui *ui);
