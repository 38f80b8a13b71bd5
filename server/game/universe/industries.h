/* The kinds of station, and their recipes. */
#pragma once

#include "server/game/universe/economy.h"

enum { MAX_INDUSTRIES = 64, MAX_INPUTS = 4, MAX_USES = 12 };

typedef struct {
    char good[CONTENT_ID_SIZE];
    char substitute[CONTENT_ID_SIZE];  /* a good that serves as well, and is used first; or "" */
    int64_t number, substitute_number; /* of those goods, or NONE */
    int64_t units;                     /* for a batch */
} Ingredient;

/* What a station's people use up. Work goes on without it. */
typedef struct {
    char good[CONTENT_ID_SIZE];
    int64_t number; /* of that good */
    double units;   /* a day, at a station with the usual number of people */
    double chance;  /* that a station of this kind wants it */
} Use;

/* From a file in industries/. */
typedef struct {
    char name[WORD_SIZE];
    double share; /* how common it is, where it can be */
    int64_t people;
    char makes[CONTENT_ID_SIZE];
    int64_t product; /* that good, or NONE */
    int64_t batch;   /* units that the inputs make */
    LIST(Ingredient, MAX_INPUTS) inputs;
    LIST(Use, MAX_USES) uses;
} Industry;

extern const State industry_state;

/* By number, which is the order of their ids. */
const Industry *industries_all(World *world, int64_t *count);
bool industries_make(World *world, const char *good);
/* How many steps of making lie behind a good: 0 if it takes no inputs. */
int64_t industries_depth(World *world, const char *good);
/* Gives the goods that they name their numbers, once the goods are loaded. */
void industries_link(World *world);
