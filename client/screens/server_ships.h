/* The choice among a server's own ships, which a player could not know of before fetching them. */
#pragma once

#include "client/app/app.h"

/* While the link awaits a ship. `current` is the row that is marked; the first is 0. */
void server_ships_present(Screen *screen, App *app, Ui *ui, size_t *current);
