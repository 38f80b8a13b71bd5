/* What is round the ship, on a disc that lies level with the view. Ahead is up the disc, and a
 * stalk shows how far above or below it a thing is. */
#pragma once

#include "client/ui/markers.h"

#define RADAR_HEIGHT 136.0

void radar_draw(const MarkerView *view, Point center, Canvas *canvas);
