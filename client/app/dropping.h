/* Files that are dropped on the window. */
#pragma once

#include "client/app/app.h"

/* Tells what is wrong with a bad file. A good one is left in App.dropped for the shipyard, which
 * it opens unless one is open or a flight is under way. */
void dropping_take(App *app);
