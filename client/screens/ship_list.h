/* The ships that a player may choose from: the command line's, then the packs' by mass. */
#pragma once

#include "client/app/app.h"

/* The designs and names last as long as the app. */
typedef struct {
    const Design **designs;
    const char **names; /* with room for one more */
    size_t count;
} ShipList;

ShipList ship_list_gather(const App *app);
void ship_list_free(ShipList *ships);
/* What to ask a server for: the ship's id, or its file. */
const char *ship_list_request(const ShipList *ships, size_t index, const App *app);
