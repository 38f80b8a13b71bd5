/* The running scene as a scenario file. It is made from a copy of the world, so that the work need
 * not be done between ticks. docs/editing.md says what it keeps. */
#pragma once

#include "server/world/world.h"

typedef struct Scene Scene;

/* These two are for the world's thread, between ticks. NULL on failure. */
Scene *scene_capture(World *world, Error *error);
/* Accepts NULL. */
void scene_destroy(Scene *scene);

/* Once, on any thread: the file of the scenario `id`, for the caller to free. It has been loaded,
 * to prove that it plays. NULL on failure. */
char *scene_write(Scene *scene, const char *id, Error *error);
/* How many entities that file has, besides the game's own. */
size_t scene_entity_count(const Scene *scene);
