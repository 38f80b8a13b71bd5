/* The calls to Agones' sidecar, on a thread of their own. The game only sets and reads flags, so a
 * sidecar that is late, slow or failing cannot hold it up. */
#pragma once

#include "server/host/vitals.h"

typedef struct Sidecar Sidecar;

/* Says that the server is ready, and then that it is healthy while the vitals are good. They must
 * outlast it. NULL on failure. */
Sidecar *sidecar_open(int port, const Vitals *vitals, Error *error);
/* Asks for a shutdown, and waits for the answer for half a second at most. Accepts NULL. */
void sidecar_close(Sidecar *sidecar);

void sidecar_set_players(Sidecar *sidecar, size_t players);
/* Takes the server out of those that Agones may hand out. */
void sidecar_withdraw(Sidecar *sidecar);
void sidecar_ask_shutdown(Sidecar *sidecar);

bool sidecar_is_allocated(const Sidecar *sidecar);
bool sidecar_has_shut_down(const Sidecar *sidecar);
