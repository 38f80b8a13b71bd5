/* The rows of the figures panel. Each draws itself in a box, with the change that the held part
 * would make or else the figure with the other load. */
#pragma once

#include "client/shipyard/reckoning.h"

enum { TOTAL_ROWS = 8 };

/* Mass, cost and so on. */
void figure_row_total(Ui *ui, Box row, const Reckoning *reckoning, size_t index);
/* What that row means. */
const char *figure_row_meaning(size_t index);

/* The names of the columns over the six pushes, or the six turns. */
void figure_row_heading(Ui *ui, Box row, const Reckoning *reckoning, bool turns);
void figure_row_way(Ui *ui, Box row, const Reckoning *reckoning, Way way);
/* "Brake", "Pitch up" */
const char *figure_row_way_name(Way way);
