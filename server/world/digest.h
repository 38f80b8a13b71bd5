/* A hash of a whole world that is cheap enough for every tick, since it reads again only what was
 * written. It guards against accidents, not against forgers. */
#pragma once

#include "server/world/world.h"

typedef struct Digest Digest;

/* The world must outlast it, and its time must never go back. */
Digest *digest_create(World *world);
/* Accepts NULL. */
void digest_destroy(Digest *digest);

/* Between ticks. Equal for worlds that world_save writes alike, however they came to be. */
uint64_t digest_take(Digest *digest);
