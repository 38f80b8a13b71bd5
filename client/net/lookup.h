/* Finding a server's address on a thread, since DNS can take seconds and the frame must not wait.
 */
#pragma once

#include "protocol/address.h"

typedef struct Lookup Lookup;

/* `text` is "HOST" or "HOST:PORT". */
Lookup *lookup_start(const char *text);
bool lookup_is_done(const Lookup *lookup);
/* Waits for the answer, and frees the lookup. */
bool lookup_finish(Lookup *lookup, Address *address, Error *error);
/* Frees it if the answer comes at once. A name server that is down must not hold up the player, so
 * otherwise it is left to its thread until the program ends. Accepts NULL. */
void lookup_abandon(Lookup *lookup);
