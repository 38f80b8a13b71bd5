/* What the catalogue says about one part. */
#pragma once

#include "client/shipyard/portraits.h"
#include "client/ui/widgets.h"

/* Draws it at the left of `room`, as near to `top` as it fits. */
void part_card_draw(const Ui *ui, Portraits *portraits, const Part *part, Box room, double top);
