/* The ships that a player may choose from: the command line's, the player's own from the latest
 * saved, and then the packs' by mass. */
#pragma once

#include "client/app/app.h"
#include "client/app/own_ships.h"
#include "client/app/ship_log.h"

typedef struct {
    char *request;    /* what to ask a server for: an id, or a file's path */
    const char *file; /* its name among the player's ships; NULL if it is not one of them */
    bool is_damaged;  /* its file cannot be read */
    Blueprint blueprint;
    ShipLog log;
    const Design *design; /* NULL until it is first looked at, and if it cannot fly */
    Error trouble;        /* why not */
} ListedShip;

typedef struct {
    ListedShip *items;
    const char **names; /* with room for one more */
    const char **details;
    size_t count;
} ShipList;

ShipList ship_list_gather(const App *app);
void ship_list_free(ShipList *ships);
/* Builds its design if need be, and puts that behind the menus. */
const ListedShip *ship_list_show(ShipList *ships, size_t index, App *app);

/* Borrowed from the content. */
const Design *lightest_stock_ship(const Content *content);

/* Paragraphs of who made it, its log, and why it cannot fly. */
void listed_ship_describe(const ListedShip *ship, Ui *ui);
double listed_ship_height(const ListedShip *ship, const Ui *ui, double width);
