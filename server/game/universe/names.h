/* Names for places, from the word lists in names/. Each region speaks one file's tongue. */
#pragma once

#include "server/game/universe/galaxy.h"

typedef struct Namer Namer;

void names_declare(World *world);
/* With room for that many names. */
Namer *namer_create(World *world, Random *random, size_t names);
void namer_destroy(Namer *namer);
/* One that it has not given before. */
void namer_coin(Namer *namer, size_t region, char name[WORD_SIZE]);
/* Such as "Landing". */
const char *namer_station_word(Namer *namer, size_t region);
