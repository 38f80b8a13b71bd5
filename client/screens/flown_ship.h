/* The ship that the player has brought to a flight: where it came from, and its log. */
#pragma once

#include "client/app/drafts.h"
#include "client/app/ship_log.h"
#include "client/screens/trip.h"

typedef struct {
    char *text; /* of the file that was sent; NULL for a ship of the server's packs */
    size_t size;
    Origin origin;
    char log_key[SHIP_FILE_SIZE]; /* "" if no log is kept */

    uint64_t entity;  /* whose figures these are */
    bool may_be_same; /* though it comes back from a lost connection under another key */
    ShipLog counted;  /* as the server last gave them */
    ShipLog unwritten;
    double written_at;
} FlownShip;

FlownShip flown_ship_begin(const Trip *trip, const App *app);
/* Once a frame while there is a replica. */
void flown_ship_follow(FlownShip *ship, const App *app);
/* After a refit. Copies the text. */
void flown_ship_change(FlownShip *ship, const char *text, const Origin *origin, const App *app);
void flown_ship_end(FlownShip *ship, const App *app);

bool player_is_docked(const App *app);
