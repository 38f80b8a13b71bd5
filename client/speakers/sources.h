/* Plays voices on the current OpenAL context. */
#pragma once

#include "client/audio/audio.h"

/* The spare ones are for voices that are fading out. */
enum { SOURCE_COUNT = 2 * MAX_VOICES };

typedef struct Sources Sources;

Sources *sources_create(void);
/* Accepts NULL. */
void sources_destroy(Sources *sources);
void sources_play(Sources *sources, const Voice *voices, size_t count, double now);
