/* The physics, drawn over the ship in the shipyard's view. */
#pragma once

#include "client/shipyard/reckoning.h"

/* The centre of mass, the line of thrust, and where a thruster would help. */
void figure_marks_draw(Ui *ui, const Yard *yard, const Reckoning *reckoning);
/* The exhaust of each thruster that fires for a way, and the motion that it gives. */
void figure_marks_draw_firing(Ui *ui, const Yard *yard, const Figures *figures, Way way,
                              const double throttles[MAX_THRUSTERS]);

/* Whether a throttle is open far enough to speak of. */
static inline bool throttle_fires(double throttle) {
    return throttle >= 0.005;
}
