/* What a universe did, day by day. It is read from states by their names, and kept, since the world
 * itself forgets. */
#pragma once

#include "server/world/world.h"

typedef struct {
    int64_t money, minted, burned, starving, trades, wars;
    double price_index;
    double largest_share; /* of the systems, that one government holds */
} AnnalDay;

typedef struct {
    int64_t id, day, cause, system, weight;
    char *kind, *text;
} AnnalEvent;

typedef struct {
    int64_t cause, reward;
    char *kind, *title, *text;
} AnnalMission;

typedef struct {
    uint64_t seed;
    int64_t systems, stations, governments, money; /* at the start */
    AnnalDay so_far;                               /* the running totals of the last reading */
    ARRAY(AnnalDay) days;
    ARRAY(AnnalEvent) events; /* in order of id */
    ARRAY(AnnalMission) missions;
    char state_hash[HASH_TEXT_SIZE];
} Annals;

/* They fail if the world is no universe. */
bool annals_begin(Annals *annals, World *world, Error *error);
bool annals_pass_day(Annals *annals, World *world, Error *error);
void annals_finish(Annals *annals, World *world);
void annals_free(Annals *annals);
/* NULL if there is none. */
const AnnalEvent *annals_event(const Annals *annals, int64_t id);

/* annals_print.c: both write to standard output. */

void annals_print_json(const Annals *annals);
/* The events of at least that weight, each with its causes. */
void annals_print_chronicle(const Annals *annals, int64_t least_weight);
