/* Which parts the catalogue offers, on which shelves, and in what order. */
#pragma once

#include "common/content/content.h"
#include "common/memory.h"

/* Parts whose category would be one too many are shelved by what they do. */
enum { MAX_SHELVES = 20, SEARCH_SIZE = 64 };

typedef ARRAY(const Part *) PartList;

typedef struct {
    char name[CONTENT_ID_SIZE];
    PartList parts; /* retained */
} Shelf;

/* The first shelf has the player's own parts. Any shelf may be empty. */
typedef struct {
    Shelf items[MAX_SHELVES];
    size_t count;
} Shelves;

enum { OWN_SHELF = 0 };

/* The packs' parts, less those with no category that only structures use. */
void shelves_stock(Shelves *shelves, const Content *content);
/* Puts a part on the first shelf, unless one with its recipe is there. */
void shelves_add_own(Shelves *shelves, const Part *part);
void shelf_clear(Shelf *shelf);
void shelves_free(Shelves *shelves);

typedef enum {
    MATCH_NONE,
    MATCH_MENTION, /* only with the help of its description */
    MATCH_NAME,    /* its own, its maker's, its category's or its shelf's */
} Match;

/* Where every word of `search` is found, in any case. */
Match shelf_match(const Shelf *shelf, const Part *part, const char *search);
