/* Marks the way into a hangar that is near or targeted, and the speed at which it takes ships. */
#pragma once

#include "client/ui/markers.h"

void docking_aid_draw(const MarkerView *view, Ui *ui);
