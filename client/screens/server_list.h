/* The join screen's list: servers on the local network, then favourites, then recent ones. */
#pragma once

#include "client/app/known_servers.h"
#include "client/ui/widgets.h"

enum { MAX_SIGHTINGS = 64 };

/* All zeros is an empty one. */
typedef struct {
    KnownServers known;
    Sighting sightings[MAX_SIGHTINGS];
    size_t sighting_count;
    size_t current;
} ServerList;

/* Draws it in the column. If the player picks a server, copies its address and returns true. */
bool server_list_present(ServerList *list, Scout *scout, char address[ADDRESS_SIZE], Ui *ui);
