/* What the keyboard and a pad's buttons do in the editor. */
#pragma once

#include "client/shipyard/yard.h"

/* It takes the gestures that it uses. Going back is left for the files bar, once there is no
 * panel to close, hand to drop or selection to clear. */
void view_take_keys(Yard *yard, Ui *ui);
