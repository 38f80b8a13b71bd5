/* What the packs tell the game master's view of their game: the key `game_master` in interface/. */
#pragma once

#include "common/content/content.h"

enum { FIELD_PATH_SIZE = 160, MAX_TITLES = 16, MAX_ROUTE_KINDS = 16 };

/* Each is STATE.FIELD, or "" if the game has no such thing. */
typedef struct {
    char points[FIELD_PATH_SIZE];   /* a list of vectors */
    char passed[FIELD_PATH_SIZE];   /* how many of them are behind it */
    char loop[FIELD_PATH_SIZE];     /* a flag */
    char flown_by[FIELD_PATH_SIZE]; /* a state, without which nothing follows the route */
} RouteKind;

/* All zeros knows nothing. */
typedef struct {
    char titles[MAX_TITLES][FIELD_PATH_SIZE]; /* texts that name an entity */
    size_t title_count;
    RouteKind routes[MAX_ROUTE_KINDS];
    size_t route_count;
} Lore;

/* Adds what one file says. `section` may be NULL. */
bool lore_read(Lore *lore, const Node *section, Error *error);
/* Of content whose interface has been found sound. */
void lore_gather(Lore *lore, const Content *content);
