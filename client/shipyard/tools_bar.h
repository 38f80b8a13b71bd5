/* The editor's buttons, along the foot of the view. */
#pragma once

#include "client/shipyard/yard.h"

/* All zeros is a fresh one. */
typedef struct {
    int current; /* the button that has the keys, while the bar has the focus */
    int pressed; /* 1 + the one that the pointer's button went down on */
} ToolsBar;

void tools_bar_present(ToolsBar *bar, Yard *yard, Ui *ui);
