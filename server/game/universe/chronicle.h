/* What has happened, and why. */
#pragma once

#include "server/game/universe/galaxy.h"

/* An entity of its own. Old ones are forgotten, so refer to one by its id. */
typedef struct {
    int64_t id; /* from 1 */
    double day;
    char kind[WORD_SIZE]; /* "shortage", "war", "peace", "conquest", "raid" ... */
    int64_t cause;  /* an earlier event; 0 if the cause is a state of things, which `text` gives */
    int64_t system; /* or NONE */
    int64_t weight; /* 1 is local news, 2 regional, 3 for everyone */
    char text[TEXT_SIZE]; /* a sentence or two, with the reason */
} Event;

extern const State event_state;

void chronicle_declare(World *world);
/* Forgets what is old: local news after 30 days, and weightier news later. */
void chronicle_step(World *world);
/* The id of the latest event, or 0. */
int64_t chronicle_latest(World *world);

/* Records an event now, from the kind, cause, system and weight of `about`, and returns its id. */
int64_t chronicle_add(World *world, Event about, const char *format, ...) PRINTF_LIKE(3);
/* NULL if it is forgotten. Those of the last 30 days are not. */
const Event *chronicle_find(World *world, int64_t id);

/* Tells the events that are worth reading by their system and weight alone, which is quick. */
typedef struct {
    bool (*admits)(const void *context, int64_t system, int64_t weight);
    const void *context;
} Sieve;

/* The latest that is remembered and admitted, of those with a lower id; or NULL. */
const Event *chronicle_before(World *world, int64_t id, const Sieve *sieve);
