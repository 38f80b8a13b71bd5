/* The marks on other ships. In a crowd the nearest get them, so that the picture stays readable. */
#pragma once

#include "client/ui/markers.h"

void quarry_marks_draw(const MarkerView *view, Ui *ui);
/* Text lies over every shape, so these come after the panels, and keep off them and off `radar`. */
void quarry_marks_draw_names(const MarkerView *view, Box radar, Ui *ui);
