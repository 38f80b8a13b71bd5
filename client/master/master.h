/* The game master's view: the admins' editing commands, given by pointing. It runs no rules, and of
 * the states it names only the engine's own. */
#pragma once

#include "client/app/screen.h"

/* Goes over a flight. It tells a player who is no admin why that is needed. */
Screen *master_screen(App *app);
