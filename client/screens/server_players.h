/* Under the list of servers: who is playing on the current one. */
#pragma once

#include "client/ui/widgets.h"

enum { SERVER_PLAYERS_HEIGHT = 172 }; /* at most */

void server_players_present(Scout *scout, const char *address, const Sighting *server, Ui *ui);
