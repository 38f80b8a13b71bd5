/* ODE's state that belongs to the process or to a thread. Several worlds may be made and stepped at
 * once, each by one thread at a time. */
#pragma once

#include <ode/ode.h>

/* Before a thread calls ODE. It costs nothing after the first time. */
void ode_prepare_thread(void);
/* The same bodies and contacts always give the same result. */
void ode_step(dWorldID world, double seconds);
