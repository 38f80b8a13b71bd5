/* The names of a star system's gates, stations, wrecks and rich rocks, and the way of the course.
 */
#pragma once

#include "client/ui/markers.h"
#include "client/ui/marks.h"

/* It is the first to use `names`, and draws nothing outside a universe. */
void landmarks_draw(const MarkerView *view, Names *names, Ui *ui);
