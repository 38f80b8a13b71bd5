/* The shipyard's panel of figures and warnings, and its marks in the view. */
#pragma once

#include "client/shipyard/reckoning.h"

/* All zeros is a fresh one. */
typedef struct {
    UiMemory memory;
    Holds holds;
    Reckoning reckoning;
    bool has_throttles; /* of the ship as it is, for `throttled` */
    Way throttled;
    double throttles[MAX_THRUSTERS];
} FiguresPanel;

/* Call it after the frame's edits, so that it shows them at once. */
void figures_panel_present(FiguresPanel *panel, Yard *yard, Ui *outer);
void figures_panel_free(FiguresPanel *panel);
