/* Signs over things in the world, as the `signs` of the packs' interface/ files say. */
#pragma once

#include "client/ui/markers.h"
#include "client/ui/readouts.h"

void signs_draw(const Readouts *readouts, const MarkerView *view, Ui *ui);
