/* What standing.c shares with the fines and the report. */
#pragma once

#include "server/game/career/career.h"
#include "server/game/universe/politics.h"

/* Where the ranks begin. */
#define STANDING_HONOURED 60.0
#define STANDING_TRUSTED 20.0
#define STANDING_SUSPECT (-10.0)
#define STANDING_BARRED (-30.0)
#define STANDING_HUNTED (-50.0)

typedef struct {
    double points; /* as they stood on `day`; a grudge has healed since */
    double day;
    double change;
    char reason[NAME_SIZE]; /* for that last change */
} Regard;

/* A career's. */
typedef struct {
    LIST(Regard, MAX_GOVERNMENTS) regards; /* by government; those past the end are 0 */
} Standing;

extern const State standing_state;

/* The days until a grudge has healed to this many points. */
double standing_days_until(World *world, Entity career, int64_t government, double points);
/* What it costs to have a grudge forgotten; 0 if there is none. */
int64_t standing_fine(World *world, Entity career, int64_t government);
/* Forgets it. Unlike other changes, this does not spread. */
void standing_pardon(World *world, Entity career, int64_t government);
