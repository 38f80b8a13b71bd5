/* Draws the `tables` of the packs' interface/ files. */
#pragma once

#include "client/ui/readouts.h"

/* Those at the top right. Returns the height at which the picture is free again. */
double tables_draw_corner(const Readouts *readouts, const Replica *replica, Ui *ui);
/* The last table for the scoreboard whose condition holds, so that a mod's replaces the base's. */
void tables_draw_scoreboard(const Readouts *readouts, const Replica *replica, const char *title,
                            Ui *ui);
