/* Light bots, which cost a server what players do and their own machine far less. They decrypt and
 * acknowledge all that comes without decoding it, so they fly and shoot blind. A flock shares one
 * socket, and none of it comes back after losing its connection. */
#pragma once

#include "client/bot/tally.h"
#include "client/net/session.h"

enum { FLOCK_SIZE = 16 };

typedef struct Flock Flock;

/* A definition for each bot; of those it heeds who joins, and in which ship. NULL on failure. */
Flock *flock_open(const SessionDef *defs, size_t count, int first_number, Error *error);
/* Says goodbye. Accepts NULL. */
void flock_close(Flock *flock);
/* Once a frame. Returns how many are playing or still trying to. */
size_t flock_update(Flock *flock, double now);

const Tally *flock_tally(const Flock *flock, size_t bot);
/* Why it is not playing, or NULL if it is. */
const char *flock_trouble(const Flock *flock, size_t bot);
