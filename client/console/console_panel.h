/* A console within any box of a screen. */
#pragma once

#include "client/console/console.h"

/* The screen gives it a backing, and calls console_ask_rights when it opens. It has the keys while
 * the focus is on one of its widgets. Its last button is `leaving`, unless that is NULL; returns
 * whether that was chosen. `now` is in seconds. */
bool console_panel_present(Console *console, const Services *services, double now, Box box,
                           const char *leaving, Ui *ui);
